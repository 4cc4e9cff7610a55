import { Random } from "@lob-papers/lob-core";
import { filled, mapLeaves, openEngine } from "@lob-papers/lob-train";
import { expectClose } from "@lob-papers/testing";
import { expect, onTestFinished, test } from "vitest";
import { baselines, stochLobBinCTabl } from "../dist/index.js";
import twins from "./fixtures/models.json";
import { learnerOf, shapeOf } from "./helpers.js";

const all = { ...baselines, "StochLOB's bin-c-tabl": stochLobBinCTabl };
const SIZES = { channels: 3, pathChannels: 4, units: 5, layers: [{ features: 4, steps: 3 }] };
const wavy = (phase, shape, scale = 1) => filled(shape, (index) => scale * Math.sin(index ** 1.5 + phase));

test.for(Object.entries(twins))("%s gives the logits of its twin in PyTorch", async ([name, logits]) => {
  const network = (await learnerOf(all[name], SIZES)).network(shapeOf(9, 8, all[name].allHorizons ? 3 : 1));
  let phase = 0;
  const params = mapLeaves(network.init(new Random()), ({ shape }) => wavy(++phase, shape, 0.6));
  const engine = await openEngine();
  onTestFinished(() => engine.dispose());
  const program = engine.compile(
    ({ params, state, x }) => network.apply(network.collapse?.(params) ?? params, state, { x }, true).outputs,
  );
  const { data } = await program({ params, state: network.initState?.(), x: wavy(0, [2, 9, 8]) });
  expect(Math.abs(data[0] - data[data.length / 2]), "the two windows differ").toBeGreaterThan(1e-4);
  expectClose(data, logits, 1e-5);
});
