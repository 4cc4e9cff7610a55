import type { Span } from "./series.js";

/** Each column's mean and standard deviation. A constant column gets a deviation of 1. */
export interface Scaler {
  mean: number[];
  sd: number[];
}

/** `table` is [rows, width]; only the rows in `spans` are read. */
export function fitScaler(table: Float64Array, width: number, spans: readonly Span[]): Scaler {
  // Sums about the first row keep a constant column's variance at exactly 0, and a high price's precise.
  const origin = table.slice(spans[0]!.start * width, (spans[0]!.start + 1) * width);
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  let count = 0;
  for (const { start, end } of spans) {
    for (let row = start; row < end; row++, count++) {
      for (let column = 0; column < width; column++) {
        const offset = table[row * width + column]! - origin[column]!;
        sums[column]! += offset;
        squares[column]! += offset * offset;
      }
    }
  }
  return {
    mean: Array.from(sums, (sum, column) => origin[column]! + sum / count),
    sd: Array.from(sums, (sum, column) => Math.sqrt(squares[column]! / count - (sum / count) ** 2) || 1),
  };
}

/** Writes the z-scores of a span's rows into the same rows of `out`. */
export function applyScaler({ mean, sd }: Scaler, table: Float64Array, { start, end }: Span, out: Float32Array): void {
  const width = mean.length;
  for (let row = start; row < end; row++) {
    for (let column = 0; column < width; column++) {
      out[row * width + column] = (table[row * width + column]! - mean[column]!) / sd[column]!;
    }
  }
}
