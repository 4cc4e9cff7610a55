/** Numbers the distinct prices, so that a long series holds each exactly in four bytes. */
export class PriceTable {
  private readonly indices = new Map<number, number>();

  indexOf(price: number): number {
    let index = this.indices.get(price);
    if (index === undefined) this.indices.set(price, (index = this.indices.size));
    return index;
  }

  prices(): Float64Array {
    return Float64Array.from(this.indices.keys());
  }
}

/** A column of indices, or a part of one, as prices. */
export function pricesOf({ prices }: { prices: Float64Array }, indices: Int32Array): Float64Array {
  const column = new Float64Array(indices.length);
  for (let row = 0; row < column.length; row++) column[row] = prices[indices[row]!]!;
  return column;
}
