export { eagerEngine } from "./eager.js";
export { exportOnnx, type OnnxFile } from "./compiled/export.js";
export { countMultiplyAdds } from "./compiled/trace.js";
export { fused, isCompiling, type OnnxNode } from "./fused.js";
export type { Engine, Program } from "./engine.js";
export { engineNames, engineStatus, openEngine, type EngineName, type EngineStatus } from "./engines.js";
export { filled, leaves, mapLeaves, sizeOf, type Host, type Values } from "./tree.js";
