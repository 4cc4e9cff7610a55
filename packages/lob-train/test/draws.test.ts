import { expect, test } from "vitest";
import { BATCH, Draws } from "../src/draws.js";
import { Scratch } from "../src/scratch.js";

const drawsAt = (step, first, size) => new Draws(1, step, first, size, new Scratch());
const share = (values, holds) => values.filter(holds).length / values.length;

test.for([0, 0.01, 0.1, 0.5])("dropout at %f drops that share, each unit independently", (rate) => {
  const { data } = drawsAt(0, 0, 2000).dropout([BATCH, 500], rate);
  expect(new Set([0, ...data.subarray(0, 5000)])).toEqual(new Set([0, Math.fround(1 / (1 - rate))]));
  expect(Math.abs(share(data, (value) => value === 0) - rate)).toBeLessThan(0.002);
  for (const lag of [1, 500])
    expect(Math.abs(share(data, (value, at) => value === 0 && data[at + lag] === 0) - rate ** 2)).toBeLessThan(0.002);
  for (const unit of [0, 499])
    expect(Math.abs(500 * share(data, (value, at) => value === 0 && at % 500 === unit) - rate)).toBeLessThan(0.03);
});

test("masks change with the step and from one call to the next", () => {
  const draws = drawsAt(0, 0, 4);
  const masks = [draws, draws, drawsAt(1, 0, 4)].map((source) => source.dropout([50, BATCH], 0.5).data.join());
  expect(new Set(masks).size).toBe(3);
});

test.for([
  ["dropout", (draws, shape) => draws.dropout(shape, 0.5)],
  [
    "each",
    (draws, shape) => draws.each(shape, (random, sample) => sample.forEach((_, at) => (sample[at] = random.uniform()))),
  ],
])("%s gives a sample the same numbers in any piece and layout", ([, draw]) => {
  const alone = draw(drawsAt(0, 3, 1), [BATCH, 6, 5]).data;
  expect(draw(drawsAt(0, 0, 4), [BATCH, 6, 5]).data.slice(90)).toEqual(alone);
  expect(draw(drawsAt(0, 2, 2), [6, BATCH, 5]).data.filter((_, at) => at % 10 >= 5)).toEqual(alone);
  expect(draw(drawsAt(0, 1, 3), [6, 5, BATCH]).data.filter((_, at) => at % 3 === 2)).toEqual(alone);
});
