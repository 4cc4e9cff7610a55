import type { Random } from "@lob-papers/lob-core";
import { filled, type Values } from "@lob-papers/tfjs-compile";

export function normal(random: Random, shape: readonly number[], sd: number): Values {
  return filled(shape, () => sd * random.normal());
}
