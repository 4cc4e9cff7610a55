import { leaves, mapLeaves } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";

/** A scalar's gradient with respect to a tree, and any other tensors that were computed on the way. */
export function valueAndGradient<Tree, Extra>(
  tree: Tree,
  compute: () => { value: tf.Tensor; extra?: Extra },
): { value: tf.Tensor; gradient: Tree; extra?: Extra } {
  const sources = leaves<tf.Tensor>(tree);
  let kept: unknown;
  const scalar = (): tf.Tensor => {
    const { value, extra } = compute();
    // TensorFlow.js frees whatever else the differentiated function made.
    kept = mapLeaves(extra, (tensor: tf.Tensor) => tf.keep(tf.clone(tensor)));
    return value;
  };
  const { value, grads } = tf.engine().gradients(scalar, [...sources.values()], undefined, true);
  const extra = mapLeaves(kept, (tensor: tf.Tensor) => tf.clone(tensor)) as Extra;
  tf.dispose(kept as tf.TensorContainer);
  const byPath = new Map([...sources.keys()].map((path, index) => [path, grads[index]]));
  const gradient = mapLeaves(tree, (_, path) => {
    if (!byPath.get(path)) throw new Error(`"${path}" gets no gradient: the loss does not depend on it.`);
    return byPath.get(path);
  }) as Tree;
  return { value, gradient, extra };
}
