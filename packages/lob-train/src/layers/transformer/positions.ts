import { filled } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";

/** [tokens, width] of Vaswani et al.'s sinusoids: sines in the even columns, cosines in the odd. */
export function sinusoidalPositions(tokens: number, width: number): tf.Tensor {
  const { data } = filled([tokens, width], (at) => {
    const [token, column] = [Math.floor(at / width), at % width];
    const angle = token * 10_000 ** (-(column - (column % 2)) / width);
    return column % 2 === 0 ? Math.sin(angle) : Math.cos(angle);
  });
  return tf.tensor(data, [tokens, width]);
}
