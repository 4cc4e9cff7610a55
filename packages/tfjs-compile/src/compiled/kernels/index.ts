import { arithmetic } from "./arithmetic.js";
import type { Kernels } from "./kernel.js";
import { logic } from "./logic.js";
import { reductions } from "./reductions.js";
import { shapes } from "./shapes.js";
import { unary } from "./unary.js";

/** Every TensorFlow.js kernel that the compiler knows, by name. */
export const kernels: Kernels = { ...arithmetic, ...logic, ...reductions, ...shapes, ...unary };
