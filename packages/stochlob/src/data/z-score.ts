const SMALLEST_SD = 1e-8;

/**
 * Each value's z-score among the last `length` values, itself included, by the population deviation.
 *
 * Sums start afresh every `length` rows, about that row's value, and nothing is ever subtracted from them. So an outlier
 * leaves no rounding error behind, and a constant stretch gives exactly 0.
 */
export function trailingZScores(values: Float64Array, length: number): Float64Array {
  const scores = new Float64Array(values.length);
  const size = Math.min(length, values.length) + 1;
  const [earlierSums, earlierSquares] = [new Float64Array(size), new Float64Array(size)];
  for (let first = 0; first < values.length; first += length) {
    const anchor = values[first]!;
    for (let back = 1; back < length && first > 0; back++) {
      const value = values[first - back]! - anchor;
      earlierSums[back] = earlierSums[back - 1]! + value;
      earlierSquares[back] = earlierSquares[back - 1]! + value * value;
    }
    let [sum, squares] = [0, 0];
    for (let row = first; row < Math.min(first + length, values.length); row++) {
      const value = values[row]! - anchor;
      sum += value;
      squares += value * value;
      const count = Math.min(length, row + 1);
      const back = count - (row - first + 1);
      const mean = (sum + earlierSums[back]!) / count;
      const sd = Math.sqrt((squares + earlierSquares[back]!) / count - mean * mean);
      scores[row] = (value - mean) / (sd >= SMALLEST_SD ? sd : 1);
    }
  }
  return scores;
}
