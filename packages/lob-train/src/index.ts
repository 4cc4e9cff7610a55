export {
  engineStatus,
  filled,
  fused,
  leaves,
  mapLeaves,
  openEngine,
  type Engine,
  type Host,
  type Values,
} from "@lob-papers/tfjs-compile";
export * from "./cost.js";
export { BATCH, type Draws } from "./draws.js";
export * from "./gradient.js";
export * from "./layers/activations.js";
export * from "./layers/batch-norm.js";
export * from "./layers/bin.js";
export * from "./layers/convolution/index.js";
export * from "./layers/dense.js";
export * from "./layers/transformer/index.js";
export * from "./layers/differentiable.js";
export * from "./layers/groups.js";
export * from "./layers/init.js";
export * from "./layers/norm-gelu.js";
export * from "./layers/products.js";
export * from "./layers/recurrent/index.js";
export type * from "./network.js";
export * from "./neural.js";
export * from "./outputs.js";
export type * from "./recipe.js";
export * from "./scorer.js";
export type { Setup } from "./stepper.js";
export * from "./trainer.js";
