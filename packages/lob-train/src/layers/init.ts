import type { Random } from "@lob-papers/lob-core";
import { filled, type Values } from "@lob-papers/tfjs-compile";

/** Draws weights, given how many inputs feed a unit and how many units an input feeds. */
export type Initialiser = (random: Random, shape: readonly number[], fanIn: number, fanOut: number) => Values;

export function normal(random: Random, shape: readonly number[], sd: number): Values {
  return filled(shape, () => sd * random.normal());
}

/** Between −`bound` and `bound`. */
export function uniform(random: Random, shape: readonly number[], bound: number): Values {
  return filled(shape, () => bound * (2 * random.uniform() - 1));
}

/** PyTorch's default for linear and convolution layers, and for their biases. */
export function uniformFanIn(random: Random, shape: readonly number[], fanIn: number): Values {
  return uniform(random, shape, fanIn ** -0.5);
}

/** Xavier (Glorot) uniform, which is Keras's default. */
export function xavier(random: Random, shape: readonly number[], fanIn: number, fanOut: number): Values {
  return uniform(random, shape, Math.sqrt(6 / (fanIn + fanOut)));
}

/** He normal, for layers before a ReLU. */
export function he(random: Random, shape: readonly number[], fanIn: number): Values {
  return normal(random, shape, Math.sqrt(2 / fanIn));
}

/** A matrix with orthonormal columns, by Gram–Schmidt. It needs at least as many rows. */
export function orthogonal(random: Random, rows: number, columns: number): Values {
  const basis: Float32Array[] = [];
  while (basis.length < columns) {
    const { data } = normal(random, [rows], 1);
    for (const unit of basis) {
      const overlap = unit.reduce((sum, value, row) => sum + value * data[row]!, 0);
      for (let row = 0; row < rows; row++) data[row]! -= overlap * unit[row]!;
    }
    const length = Math.hypot(...data);
    basis.push(data.map((value) => value / length));
  }
  return filled([rows, columns], (at) => basis[at % columns]![Math.floor(at / columns)]!);
}
