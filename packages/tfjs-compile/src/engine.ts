import type { Host } from "./tree.js";

/** A compiled function. Await each call before changing its inputs; the outputs are the caller's to keep. */
export type Program<In, Out> = (inputs: Host<In>) => Promise<Host<Out>>;

/** Runs pure functions from a tree of float32 tensors to a tree of tensors. */
export interface Engine {
  compile<In, Out>(fn: (inputs: In) => Out): Program<In, Out>;
  /** Frees the native memory of every program made so far. */
  dispose(): Promise<void>;
}
