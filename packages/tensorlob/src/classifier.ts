import type { NeuralLearner, Recipe } from "@lob-papers/lob-train";
import { tensorLob } from "./model.js";

/** TensorLOB with options as a `ModelSpec` gives them. The paper's own saved models hold the bare recipe. */
export const classifier = ({ recipe }: { recipe: Recipe }): NeuralLearner => tensorLob(recipe);
