export * from "./block-bootstrap.js";
export * from "./comparison.js";
export * from "./confidence-set.js";
export * from "./dependence.js";
export * from "./interval.js";
export * from "./moments.js";
export * from "./timeline.js";
