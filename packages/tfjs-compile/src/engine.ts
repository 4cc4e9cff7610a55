import type { DeviceName } from "./devices.js";
import type { Host } from "./tree.js";

/** A compiled function. Await each call before changing its inputs; the outputs are the caller's to keep. */
export type Program<In, Out> = (inputs: Host<In>) => Promise<Host<Out>>;

/** Runs pure functions from a tree of float32 tensors to a tree of tensors. */
export interface Engine {
  readonly device: DeviceName;
  /** Whether results can stay on the device. Where they cannot, `fetch` and `release` have nothing to do. */
  readonly holdsResults: boolean;
  /**
   * The outputs whose paths `stays` accepts are left on the device, if the engine holds results. Any of its programs
   * can take them as inputs until they are released, but only `fetch` can read their numbers.
   */
  compile<In, Out>(fn: (inputs: In) => Out, stays?: (path: string) => boolean): Program<In, Out>;
  /** The same tree with every leaf in ordinary memory. */
  fetch<Tree>(tree: Tree): Promise<Tree>;
  /** Frees the leaves that are on the device. */
  release(tree: unknown): void;
  /** Frees the native memory of every program and result made so far. */
  dispose(): Promise<void>;
}
