import { MOVES } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { describeNetwork } from "@lob-papers/testing/networks";
import { expect, test } from "vitest";
import { network } from "../src/model.js";

const shapeOf = (window, featureCount) => ({ window, featureCount, outputNames: ["move"], classes: MOVES });

test("it has the paper's number of parameters", () => {
  const shape = shapeOf(10, 40);
  expect(train.networkCost(network(shape, { units: 16 }), shape).parameters).toBe(400 * 16 + 16 + 16 * 3 + 3);
});

const tiny = shapeOf(3, 4);
describeNetwork(train, { name: "tlob", shape: tiny, network: network(tiny, { units: 16 }) });
