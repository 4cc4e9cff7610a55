import { InputError } from "../errors.js";
import { entryLabel, type Entry } from "../files/entries.js";
import { groupBy } from "../group-by.js";

/** Of the files for one instrument and day, those of the deepest kind. Two that start together are refused as copies. */
export function deepestFiles(files: Entry[], about: (file: Entry) => { levels: number; start: number }): Entry[] {
  const deepest = Math.max(...files.map((file) => about(file).levels));
  const kept = files.filter((file) => about(file).levels === deepest);
  for (const [first, second] of groupBy(kept, (file) => about(file).start).values()) {
    if (second) throw new InputError(`${entryLabel(first!)} and ${entryLabel(second)} overlap. Name one of them.`);
  }
  return kept;
}
