import { MOVES, Random } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { expectClose } from "@lob-papers/testing";
import { describeNetwork } from "@lob-papers/testing/networks";
import * as tf from "@tensorflow/tfjs";
import { expect, onTestFinished, test } from "vitest";
import { learner, network } from "../src/model.js";
import { own } from "../src/protocol.js";
import pytorch from "./fixtures/networks.json";

const shapeOf = (window, featureCount) => ({ window, featureCount, outputNames: ["move"], classes: MOVES });

test("on FI-2010's 144 features, the models have the parameters of the authors' code", () => {
  const counts = own.map(({ name, options, window }) => {
    const params = learner({ ...options, window })
      .network(shapeOf(384, 144))
      .init(new Random());
    return [name, train.countParameters(params)];
  });
  expect(Object.fromEntries(counts)).toEqual({ tlob: 2_656_721, mlplob: 6_327_905 });
});

/** As in the fixture's script. */
function wave(name, shape, scale = 1, offset = 0) {
  const phase = Buffer.from(name).reduce((sum, code) => sum + code, 0);
  return train.filled(shape, (index) => offset + scale * Math.sin(index ** 1.5 + phase));
}

for (const [name, expected] of Object.entries(pytorch)) {
  const attends = name === "tlob";

  test(`${name} has PyTorch's logits and gradients`, async () => {
    const model = network(shapeOf(52, 40), { pairs: 2, attends });
    const params = train.mapLeaves(model.init(new Random()), ({ shape }, path) =>
      shape.length === 2
        ? wave(path, shape, 1.5 / shape[0] ** 0.5)
        : wave(path, shape, 0.3, Number(/(gain|mix)$/.test(path))),
    );
    const engine = await train.openEngine("compiled");
    onTestFinished(() => engine.dispose());
    const program = engine.compile((inputs) =>
      train.valueAndGradient(inputs.params, () => {
        const { outputs } = model.apply(model.collapse(inputs.params), undefined, inputs, true);
        return { value: tf.sum(tf.mul(outputs, inputs.slope)), extra: outputs };
      }),
    );
    const { extra, gradient } = await program({ params, x: wave("x", [2, 52, 40]), slope: wave("slope", [2, 1, 3]) });
    expectClose(extra.data, expected.logits, 1e-4, "logits");
    const found = train.leaves(gradient);
    expect([...found.keys()].sort()).toEqual(Object.keys(expected.gradientNorms).sort());
    for (const [path, norm] of Object.entries(expected.gradientNorms))
      expectClose([Math.hypot(...found.get(path).data)], [norm], 2e-3, path, 0.05);
  });

  // One level and a short window: a quarter of either would be a single value.
  const shape = shapeOf(6, 4);
  describeNetwork(train, {
    name,
    shape,
    network: network(shape, { pairs: 1, attends }),
    steps: 80,
    learningRate: 5e-3,
  });
}
