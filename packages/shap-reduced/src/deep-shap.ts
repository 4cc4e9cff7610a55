// DeepSHAP (Lundberg and Lee, 2017) for a perceptron with tanh hidden layers and a linear output. Against one
// background sample, each unit's slope is its secant between the two passes; the attributions are the mean over them.
import { InputError } from "@lob-papers/lob-core";
import { filled, type Dense, type Engine, type Host, type Values } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

export { openEngine } from "@lob-papers/lob-train";

/** [samples, inputs] to [samples, outputs, inputs]. Over inputs, they sum to the output less its background mean. */
export type Explainer = (samples: Float32Array) => Promise<Float32Array>;

/** So many samples meet so many of the background at once, which keeps a layer's slopes in the processor's cache. */
const SAMPLES = 64;
const REFERENCES = 25;

interface Piece {
  layers: Dense[];
  /** [inputs, samples] */
  x: tf.Tensor;
  /** [inputs, references] */
  references: tf.Tensor;
  /** [references]: one over the background's size, or 0 for one that only fills the piece up. */
  shares: tf.Tensor;
}

/** Each hidden layer's values before and after its tanh, [units, columns]. */
function forward(hidden: Dense[], x: tf.Tensor): { before: tf.Tensor; after: tf.Tensor }[] {
  let after = x;
  return hidden.map(({ weight, bias }) => {
    const before = tf.add(tf.matMul(weight, after, true), tf.reshape(bias, [-1, 1]));
    after = tf.tanh(before);
    return { before, after };
  });
}

/** f(unit, reference) + g(unit, reference)·h(unit, sample), as [units, references × samples], in one pass. */
function outer(f: tf.Tensor, g: tf.Tensor, h: tf.Tensor): tf.Tensor {
  return tf.reshape(tf.matMul(tf.stack([f, g], 2), tf.stack([tf.onesLike(h), h], 1)), [h.shape[0]!, -1]);
}

/** [outputs, inputs, samples] */
function attribute({ layers, x, references, shares }: Piece): tf.Tensor {
  const [hidden, last] = [layers.slice(0, -1), layers.at(-1)!];
  const [inputs, samples] = x.shape as [number, number];
  const theirs = forward(hidden, references);
  // tanh a − tanh b = tanh(a − b)·(1 − tanh a·tanh b), so the secant needs no difference of nearly equal values.
  const secants = forward(hidden, x).map((ours, layer) => {
    const { before, after } = theirs[layer]!;
    const ones = tf.onesLike(before);
    const gap = tf.add(outer(tf.neg(before), ones, ours.before), 1e-15); // never exactly 0
    return tf.mul(tf.div(tf.tanh(gap), gap), outer(ones, tf.neg(after), ours.after));
  });
  const byShare = tf.stack([tf.broadcastTo(shares, references.shape), tf.mul(references, shares)], 1);

  const outputs = tf.split(last.weight, last.weight.shape[1]!, 1).map((head) => {
    if (hidden.length === 0)
      return tf.mul(head, tf.sub(tf.mul(x, tf.sum(shares)), tf.sum(tf.mul(references, shares), 1, true)));
    let slopes = tf.matMul(tf.mul(hidden.at(-1)!.weight, tf.reshape(head, [1, -1])), secants.at(-1)!);
    for (let layer = hidden.length - 2; layer >= 0; layer--)
      slopes = tf.matMul(hidden[layer]!.weight, tf.mul(slopes, secants[layer]!));
    // Σ slope·(x − b) over the references is x·Σ slope − Σ slope·b.
    const [total, atReferences] = tf.unstack(tf.matMul(byShare, tf.reshape(slopes, [inputs, -1, samples])), 1);
    return tf.sub(tf.mul(total!, x), atReferences!);
  });
  return tf.stack(outputs);
}

function countOf(values: Float32Array, inputs: number, name: string): number {
  if (values.length % inputs !== 0)
    throw new InputError(`The ${name} hold ${values.length} numbers, which is no whole number of rows of ${inputs}.`);
  const broken = values.findIndex((value) => !Number.isFinite(value));
  if (broken >= 0) throw new InputError(`Row ${Math.floor(broken / inputs)} of the ${name} holds ${values[broken]}.`);
  return values.length / inputs;
}

/** `count` rows from `first` on, as columns. Those past the end are 0. */
function columnsOf(rows: Float32Array, inputs: number, first: number, count: number): Values {
  const columns = filled([inputs, count], 0);
  for (let row = 0; row < count && (first + row) * inputs < rows.length; row++)
    for (let input = 0; input < inputs; input++)
      columns.data[input * count + row] = rows[(first + row) * inputs + input]!;
  return columns;
}

/** Each layer's weight is [in, out], and `background` is [samples, inputs]. */
export function deepShap(engine: Engine, layers: Host<Dense>[], background: Float32Array): Explainer {
  if (layers.length === 0) throw new InputError("DeepSHAP needs at least one layer.");
  layers.forEach(({ weight, bias }, at) => {
    const [given, made] = weight.shape;
    if (weight.shape.length !== 2 || bias.data.length !== made || given !== (layers[at - 1]?.weight.shape[1] ?? given))
      throw new InputError(`Layer ${at}'s weight of [${weight.shape.join()}] does not fit as [in, out].`);
  });
  const [inputs, outputs] = [layers[0]!.weight.shape[0]!, layers.at(-1)!.weight.shape[1]!];
  const size = countOf(background, inputs, "background samples");
  if (size === 0) throw new InputError("DeepSHAP needs at least one background sample.");
  const width = Math.ceil(size / Math.ceil(size / REFERENCES));
  const pieces = Array.from({ length: Math.ceil(size / width) }, (_, piece) => ({
    references: columnsOf(background, inputs, piece * width, width),
    shares: filled([width], (at) => (piece * width + at < size ? 1 / size : 0)),
  }));
  const run = engine.compile(attribute);

  return async (samples) => {
    const count = countOf(samples, inputs, "samples");
    const attributions = new Float32Array(count * outputs * inputs);
    const sums = new Float64Array(outputs * inputs * SAMPLES);
    for (let first = 0; first < count; first += SAMPLES) {
      const x = columnsOf(samples, inputs, first, SAMPLES);
      sums.fill(0);
      for (const piece of pieces) {
        const { data } = await run({ layers, x, ...piece });
        for (let at = 0; at < sums.length; at++) sums[at]! += data[at]!;
      }
      for (let sample = 0; sample < Math.min(SAMPLES, count - first); sample++)
        for (let cell = 0; cell < outputs * inputs; cell++)
          attributions[(first + sample) * outputs * inputs + cell] = sums[cell * SAMPLES + sample]!;
    }
    return attributions;
  };
}
