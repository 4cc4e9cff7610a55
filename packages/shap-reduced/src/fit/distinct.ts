/** The distinct values in order of first appearance, and each entry's place among them. A `Map` is slower, and has a size limit. */
export function distinct(values: Float64Array): { levels: Float64Array; places: Int32Array } {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const shift = Math.clz32(values.length) - 1;
  const slots = new Int32Array(2 ** (32 - shift)).fill(-1);
  const levels = new Float64Array(values.length);
  const places = new Int32Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    let slot = Math.imul(words[2 * at]! ^ Math.imul(words[2 * at + 1]!, 0x85ebca6b), 0x9e3779b1) >>> shift;
    while (slots[slot]! >= 0 && levels[slots[slot]!] !== values[at]) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot]! < 0) {
      levels[count] = values[at]!;
      slots[slot] = count++;
    }
    places[at] = slots[slot]!;
  }
  return { levels: levels.slice(0, count), places };
}
