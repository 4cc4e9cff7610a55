import { expectClose } from "@lob-papers/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ASK,
  BID,
  bookPreparationWith,
  chooseThreshold,
  coverTally,
  defaultSimulation,
  fillsFromRows,
  futureMean,
  knownMove,
  MOVES,
  positionsOf,
  prepareDataset,
  readBookSeries,
  readFills,
  replay,
  roundTrips,
  scoresOf,
  signalsOf,
  tradeTally,
} from "../src/index.js";

const upTo = (count) => new Int32Array(count).map((_, row) => row);

/** Every row is a sample, and the spread is 2 cents. */
function tripsOn(mids, { hold = 1, latency = 0, ends = [mids.length], samples = upTo(mids.length), reach = 1 } = {}) {
  const quotes = {
    bid: Float64Array.from(mids, (mid) => mid - 0.01),
    ask: Float64Array.from(mids, (mid) => mid + 0.01),
  };
  const segments = ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end }));
  return roundTrips({ segments }, samples, fillsFromRows(quotes, segments, latency), { hold, reach, signalDelay: 0 });
}

const tradesOf = (signals, trips, fee = 0) =>
  scoresOf(tradeTally(positionsOf(Float32Array.from(signals), trips, 0), trips, fee));

test("on a still book a round trip loses exactly the spread and the fees", () => {
  const signals = Array.from({ length: 20 }, (_, row) => (row % 3 === 0 ? 1 : -1));
  const found = tradesOf(signals, tripsOn(Array(20).fill(100), { hold: 3 }), 0.5);
  expect([found.trades, found.grossBps]).toEqual([7, 0]);
  expectClose([found.netBps, found.breakEvenFeeBps], [-2 - 2 * 0.5, -1], 1e-9);
});

test.for([
  ["up", 1],
  ["down", -1],
])("a price that goes %s is so labelled, forecast and traded", async ([name, direction]) => {
  const rows = 200;
  const mids = Array.from({ length: rows }, (_, row) => 100 + 0.05 * direction * row);
  const series = {
    rows,
    levels: 1,
    eventsPerRow: 1,
    book: Float64Array.from(mids.flatMap((mid) => [mid + 0.01, 1, mid - 0.01, 1])),
    time: BigInt64Array.from(mids, (_, row) => BigInt(row)),
    segments: [{ instrument: "A", start: 0, end: rows }],
  };
  const preparation = bookPreparationWith({ ...futureMean, band: () => 1e-6 });
  const { dataset } = prepareDataset(preparation, series, { window: 5, horizon: 2 });
  const { test: samples } = dataset.samples;
  expect(new Set(Array.from(samples, (row) => MOVES[dataset.outputs[0].truth[row]]))).toEqual(new Set([name]));

  const forecasts = await knownMove().predict([null], dataset, samples);
  const [signals, trips] = [signalsOf(forecasts, samples.length), tripsOn(mids, { samples, hold: 2 })];
  expect(positionsOf(signals, trips, 0)[0]).toBe(direction);
  expect(tradesOf(signals, trips).netBps).toBeGreaterThan(0);
});

test("a hand-worked day: the move before the fill is missed, and a signal during a position is passed over", () => {
  const trips = tripsOn([90, 100, 100, 101, 100, 100, 98, 98], { hold: 2 });
  const signals = [1, -1, 0, -1, 0, 0, 0, 0];
  expect([...positionsOf(Float32Array.from(signals), trips, 0)]).toEqual([1, 0, 0, -1, 0, 0, 0, 0]);
  // Long from row 1 to row 3, and short from row 4 to row 6.
  const found = tradesOf(signals, trips);
  expectClose([found.trades, found.grossBps, found.netBps], [2, (100 + 200) / 2, (98 + 198) / 2], 1e-9);
});

test("a position closes with its segment or its split, and none opens at the close", () => {
  const mids = [100, 100, 101, 500, 500, 500];
  expect([...tripsOn(mids, { hold: 4, ends: [3, 6] }).move].map(Math.round)).toEqual([100, 0, NaN, 0, 0, NaN]);
  expect([...tripsOn(mids, { hold: 4, samples: upTo(1) }).exitRow]).toEqual([1]);
});

test("changing later rows leaves earlier trades alone", () => {
  const prices = fc.array(fc.integer({ min: 90, max: 110 }), { minLength: 30, maxLength: 30 });
  const signals = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 30, maxLength: 30 });
  const property = fc.property(
    prices,
    prices,
    signals,
    signals,
    fc.nat(3),
    (mids, otherMids, calls, otherCalls, latency) => {
      const earlyProfits = (allMids, allCalls) => {
        const trips = tripsOn(allMids, { hold: 3, latency });
        const positions = positionsOf(Float32Array.from(allCalls), trips, 0);
        return Array.from(positions.slice(0, 10), (side, row) => side * trips.move[row]);
      };
      const join = (early, late, at) => [...early.slice(0, at), ...late.slice(at)];
      expect(earlyProfits(join(mids, otherMids, 14 + latency), join(calls, otherCalls, 10))).toEqual(
        earlyProfits(mids, calls),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test("the threshold keeps the signals that pay, unless too few are left", () => {
  const thresholdOver = (rows) => {
    // Every tenth signal is strong and right; the rest are weak, and meet a still price.
    const mids = Array.from({ length: rows }, (_, row) => 100 + Math.floor((row + 8) / 10));
    return chooseThreshold(
      new Float32Array(rows).map((_, row) => (row % 10 === 0 ? 1 : 0.25)),
      tripsOn(mids),
    );
  };
  expect([thresholdOver(400), thresholdOver(200)]).toEqual([1, 0]);
});

test("a right call covers the spread only with a larger move", () => {
  const trips = tripsOn([100, 100, 100.02, 100.05, 100, 100, 100]);
  const [up, flat, down] = [
    [0, 0, 1],
    [0, 1, 0],
    [1, 0, 0],
  ];
  const forecasts = Float32Array.from([up, up, down, up, flat, flat, flat].flat());
  expect(scoresOf(coverTally(Float32Array.of(2, 2, 0, 0, 1, 1, 1), forecasts, trips)).coverShare).toBe(2 / 3);
  expect([...signalsOf(forecasts, 7)]).toEqual([1, 1, -1, 1, 0, 0, 0]);
});

test("fills are the first quotes after the latency within the day, as a search of all quotes finds them", async () => {
  const source = { simulation: { ...defaultSimulation, days: 2, eventsPerDay: 400 } };
  const quotes = [];
  await replay(source, (instrument) => ({
    book: ({ seconds, nanos }, book) =>
      quotes.push({
        place: `${instrument} ${new Date(1000 * (seconds - 8 * 3600)).toISOString().slice(0, 10)}`,
        time: BigInt(seconds) * 10n ** 9n + BigInt(nanos),
        prices: [book.price(BID, 0), book.price(ASK, 0)],
      }),
  }));
  const series = await readBookSeries(source, { eventsPerRow: 5, levels: 1 });
  const latencies = [0, 300_000];
  for (const [which, { bid, ask, open }] of (await readFills(source, series, latencies)).entries()) {
    for (const { instrument, day, start, end } of series.segments) {
      const own = quotes.filter(({ place }) => place === `${instrument} ${day}`);
      for (let row = start; row < end; row++) {
        const next = own.find(({ time }) => time > series.time[row] + BigInt(latencies[which] * 1e6));
        expect([bid[row], ask[row], open[row]]).toEqual([...(next ?? own.at(-1)).prices, next ? 1 : 0]);
      }
    }
  }
});
