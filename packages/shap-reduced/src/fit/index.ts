export * from "./equation.js";
export type { Observations } from "./inputs.js";
export * from "./linear.js";
export * from "./multi-lag.js";
export * from "./one-lag.js";
export type { FitOptions, Fitter, ReducedFit } from "./reduced.js";
