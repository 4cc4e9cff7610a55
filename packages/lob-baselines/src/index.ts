// Importing this module loads no TensorFlow: the catalogue names each model's code, and never imports it.
export * from "./catalogue.js";
export { loadBaseline } from "./load.js";
export { xgboostStatus, type XgboostStatus } from "./xgboost/library.js";
