import { join } from "node:path";
import { readRecord, writeRecord } from "../record.js";
import type { Learner } from "./learner.js";

/** `save` and `load` for a model that is JSON and typed arrays. */
export function recordStorage<Model>(): Pick<Learner<Model>, "save" | "load"> {
  return {
    save: (model, folder) => writeRecord(join(folder, "weights"), model),
    load: (folder) => readRecord(join(folder, "weights")),
  };
}
