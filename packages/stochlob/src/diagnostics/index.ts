export { fitLaws, type LawFit } from "./fit-laws.js";
export { hillIndex, hillPlot, type HillIndex, type HillPlot } from "./hill.js";
export { jumpRate, type JumpRate } from "./jump-rate.js";
