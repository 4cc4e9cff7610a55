// The paper's models by name, for `compare`, `predict` and `export`.
import { baselines } from "@lob-papers/lob-baselines";
import { bookInputs, codeIn, type CodeRef, type PaperModels } from "@lob-papers/lob-study";
import { sharedRecipe } from "./published.js";
import { ABLATIONS, BASELINES } from "./settings.js";

const tensorLob = codeIn(import.meta.url, "./model.js", "tensorLob");

const learners = new Map<string, CodeRef>([
  ["tensorlob", tensorLob],
  ["tensorlob-tuned", tensorLob],
  ...Object.entries(ABLATIONS).map(([name, code]) => [name, codeIn(import.meta.url, "./ablations.js", code)] as const),
  ...BASELINES.map((name) => [name, baselines[name].learner] as const),
]);

export const models: PaperModels = {
  classifiers: [
    { name: "tensorlob", learner: codeIn(import.meta.url, "./classifier.js", "classifier"), recipe: sharedRecipe },
  ],
  learnerOf: (name) => learners.get(name),
  inputsOf: bookInputs,
};
