import type { DataShape } from "@lob-papers/lob-core";

/** The shape that a model sees when it reads at most `window` rows. */
export function lastRows(shape: DataShape, window = shape.window): DataShape {
  return { ...shape, window: Math.min(window, shape.window) };
}
