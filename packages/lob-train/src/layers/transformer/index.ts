// A transformer's parts. Sequences are [batch, tokens, width].
export * from "./alternating.js";
export * from "./attention.js";
export * from "./funnel.js";
export * from "./gelu.js";
export * from "./layer-norm.js";
export * from "./positions.js";
export * from "./stacked-attention.js";
