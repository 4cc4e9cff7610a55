import { setImmediate } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs";
import { onBackend } from "./backend.js";
import type { Engine } from "./engine.js";
import { mapLeaves, type Host, type Values } from "./tree.js";

/** Runs functions op by op on a registered TensorFlow.js backend, such as the pure JavaScript `cpu`. */
export function eagerEngine(backend: string): Engine {
  const toTensor = ({ data, shape }: Values): tf.Tensor => tf.tensor(data, [...shape]);
  const toValues = (tensor: tf.Tensor): Values => ({ shape: tensor.shape, data: new Float32Array(tensor.dataSync()) });
  return {
    device: "cpu",
    holdsResults: false,
    compile:
      <In, Out>(fn: (inputs: In) => Out) =>
      async (inputs: Host<In>) => {
        await setImmediate(); // lets a long run of calls notice signals and messages
        return onBackend(backend, () => mapLeaves(fn(mapLeaves(inputs, toTensor) as In), toValues) as Host<Out>);
      },
    fetch: (tree) => Promise.resolve(tree),
    release: () => undefined,
    dispose: () => Promise.resolve(),
  };
}
