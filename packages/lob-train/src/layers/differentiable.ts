import * as tf from "@tensorflow/tfjs";

interface Rule {
  value: tf.Tensor;
  /** What `gradient` needs from the forward pass. */
  saved: tf.Tensor[];
  /** One tensor for each input. */
  gradient: (slope: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[];
}

/** Applies an operation whose gradient is written by hand. */
export function withGradient(inputs: tf.Tensor[], forward: () => Rule): tf.Tensor {
  return tf.customGrad((...args) => {
    const { value, saved, gradient } = forward();
    (args.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc: gradient };
  })(...inputs);
}
