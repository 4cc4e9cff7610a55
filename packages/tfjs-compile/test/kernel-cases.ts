import * as tf from "@tensorflow/tfjs";

const positive = (x) => tf.add(tf.abs(x), 0.5);
const flags = (condition) => tf.cast(condition, "float32");
const one = (name, fn = tf[name]) => ({ name, shapes: [[3, 4]], fn });
const two = (name, fn = tf[name]) => [
  {
    name,
    shapes: [
      [3, 4],
      [3, 4],
    ],
    fn,
  },
  {
    name: `${name}, broadcast`,
    shapes: [
      [2, 1, 4],
      [3, 1],
    ],
    fn,
  },
  { name: `${name}, scalar on the left`, shapes: [[], [3, 4]], fn },
];
const cube = (name, fn) => ({ name, shapes: [[2, 3, 4]], fn });
const constant = (cases) => cases.map((item) => ({ ...item, differentiable: false }));
const signs = (fn) => (a, b) => flags(fn(tf.sign(a), tf.sign(b)));
const logical = (fn) => (a, b) => flags(fn(tf.greater(a, 0), tf.less(b, 0)));

export const cases = [
  ...["add", "sub", "mul", "squaredDifference"].flatMap((name) =>
    two(name).slice(0, name === "squaredDifference" ? 1 : 3),
  ),
  ...two("div", (a, b) => tf.div(a, positive(b))),
  ...two("pow", (a, b) => tf.pow(positive(a), b)),
  ...["maximum", "minimum"].flatMap((name) => [two(name)[0], ...constant(two(name).slice(1))]),
  { name: "addN", shapes: [[4], [4], [4]], fn: (...terms) => tf.addN(terms) },

  ...[
    "neg",
    "square",
    "abs",
    "cos",
    "sin",
    "erf",
    "exp",
    "relu",
    "sigmoid",
    "sign",
    "softplus",
    "tanh",
    "clone",
    "softmax",
    "logSoftmax",
  ].map((name) => one(name)),
  ...["log", "sqrt", "rsqrt", "reciprocal"].map((name) => one(name, (x) => tf[name](positive(x)))),
  one("leakyRelu", (x) => tf.leakyRelu(x, 0.1)),
  one("clipByValue", (x) => tf.clipByValue(x, -0.3, 0.6)),
  one("step", (x) => tf.add(tf.step(x), tf.step(x, 0.25))),

  ...constant(
    ["equal", "notEqual", "greater", "greaterEqual", "less", "lessEqual"].flatMap((name) => two(name, signs(tf[name]))),
  ),
  ...constant(["logicalAnd", "logicalOr"].flatMap((name) => two(name, logical(tf[name])))),
  ...constant([one("logicalNot of a cast", (x) => flags(tf.logicalNot(tf.cast(tf.relu(x), "bool"))))]),
  ...two("where", (a, b) => tf.where(tf.greaterEqual(a, b), tf.mul(a, 2), tf.neg(b))).slice(0, 1),
  ...constant(two("where", (a, b) => tf.where(tf.greater(a, 0), a, b)).slice(1)),

  ...["sum", "mean", "max", "min"].flatMap((name) => [
    cube(`${name} of all`, (x) => tf[name](x)),
    cube(`${name} of the first axis`, (x) => tf[name](x, 0)),
    cube(`${name} of the first and last axes`, (x) => tf[name](x, [2, 0])),
    cube(`${name} of a broadcast`, (x) => tf[name](tf.add(tf.slice(x, 0, [1, 1, 4]), tf.zeros([2, 1, 4])), [0, 1])),
    cube(`${name} of the last axis`, (x) => tf[name](x, -1)),
    cube(`${name} of two axes, kept`, (x) => tf[name](x, [1, 2], true)),
    cube(`${name} of a negated middle axis`, (x) => tf[name](tf.mul(x, -2), 1)),
  ]),
  ...[false, true].flatMap((left) =>
    [false, true].flatMap((right) =>
      [[], [2]].map((batch) => ({
        name: `matMul, transposed ${left} and ${right}, batch [${batch.join()}]`,
        shapes: [
          [...batch, ...(left ? [4, 3] : [3, 4])],
          [...batch, ...(right ? [5, 4] : [4, 5])],
        ],
        fn: (a, b) => tf.matMul(tf.mul(a, 3), tf.neg(b), left, right),
      })),
    ),
  ),
  ...constant([
    {
      name: "matMul, broadcast",
      shapes: [
        [1, 3, 4],
        [2, 4, 5],
      ],
      fn: tf.matMul,
    },
  ]),

  ...constant(
    [false, true].map((turned) => ({
      name: `matMul with single columns, transposed ${turned}`,
      shapes: turned
        ? [
            [1, 4, 3],
            [5, 1, 4],
          ]
        : [
            [1, 3, 4],
            [5, 4, 1],
          ],
      fn: (a, b) => tf.matMul(a, tf.neg(b), turned, turned),
    })),
  ),
  cube("a reshaped, scaled constant", (x) => tf.add(x, tf.reshape(tf.mul(tf.tensor([1, 2, 3]), -2), [3, 1]))),
  cube("reshape", (x) => tf.reshape(x, [4, -1])),
  cube("expandDims", (x) => tf.expandDims(x, -2)),
  cube("transpose", (x) => tf.transpose(x, [2, 0, 1])),
  cube("transposes that cancel", (x) =>
    tf.transpose(tf.reshape(tf.reshape(tf.transpose(tf.neg(x), [2, 0, 1]), [-1]), [4, 2, 3]), [1, 2, 0]),
  ),
  cube("transposes that do not cancel", (x) => tf.transpose(tf.transpose(x, [2, 0, 1]), [2, 0, 1])),
  cube("a transpose that moves nothing", (x) => tf.transpose(tf.mean(x, 1, true), [1, 0, 2])),
  cube("slice", (x) => tf.slice(x, [1, 0, 1], [1, -1, 2])),
  cube("reverse", (x) => tf.reverse(x, [0, -1])),
  cube("pad", (x) =>
    tf.pad(
      tf.mul(x, 2),
      [
        [0, 1],
        [2, 0],
        [1, 1],
      ],
      7,
    ),
  ),
  cube("tile", (x) => tf.tile(x, [2, 1, 2])),
  cube("broadcastTo", (x) => tf.broadcastTo(tf.sum(x, 1, true), [2, 5, 4])),
  cube("split", (x) => tf.mul(...tf.split(tf.neg(x), [1, -1], -1))),
  cube("unstack", (x) => tf.sub(...tf.unstack(x, 0))),
  cube("fills", (x) => tf.add(tf.mul(x, tf.fill([4], 3)), tf.sub(tf.onesLike(x), tf.zerosLike(x)))),
  cube("a constant", (x) => tf.mul(x, tf.tensor([1, 2, 3, 4]))),
  {
    name: "concat",
    shapes: [
      [2, 3],
      [2, 1],
    ],
    fn: (a, b) => tf.concat([a, tf.neg(b), tf.ones([2, 2])], -1),
  },
  {
    name: "stack",
    shapes: [
      [2, 3],
      [2, 3],
    ],
    fn: (a, b) => tf.stack([a, b], 1),
  },
];
