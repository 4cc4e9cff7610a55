export { eagerEngine } from "./eager.js";
export { exportOnnx, type OnnxFile } from "./compiled/export.js";
export { isHeld } from "./compiled/resident.js";
export { countGpuBytes, countMultiplyAdds } from "./compiled/trace.js";
export { MissingDevice, type DeviceName } from "./devices.js";
export { fused, isCompiling, isForGpu, type OnnxNode } from "./fused.js";
export type { Engine, Program } from "./engine.js";
export { engineNames, engineStatus, openEngine, type EngineName, type EngineStatus } from "./engines.js";
export { filled, leaves, mapLeaves, sizeOf, type Host, type Values } from "./tree.js";
