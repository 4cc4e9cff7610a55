import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ASK, BID, defaultSimulation, OrderBook, OrderByOrderBook, quantile, Random, replay } from "../src/index.js";
import { levelsOf } from "./feed-files.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function correlation(xs, ys) {
  const [a, b] = [xs, ys].map((values) => ((centre) => values.map((value) => value - centre))(mean(values)));
  const product = (p, q) => mean(p.map((value, index) => value * q[index]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

const autocorrelation = (values, lag) => correlation(values.slice(lag), values.slice(0, -lag));

test("the book equals a map that is sorted at every look", () => {
  const change = fc.tuple(fc.constantFrom(ASK, BID), fc.integer({ min: 1, max: 12 }), fc.nat(2));
  const property = fc.property(fc.array(change, { maxLength: 100, size: "max" }), (changes) => {
    const [book, maps] = [new OrderBook(), [new Map(), new Map()]];
    for (const [side, price, size] of changes) {
      book.set(side, price, size);
      maps[side].set(price, size);
      const levels = [...maps[side]].filter(([, held]) => held > 0).sort(([a], [b]) => (side === ASK ? a - b : b - a));
      const found = Array.from({ length: book.depth(side) + 1 }, (_, level) => [
        book.price(side, level),
        book.size(side, level),
      ]);
      expect([found, book.sizeAt(side, price)]).toEqual([[...levels, [NaN, 0]], size]);
    }
  });
  fc.assert(property, { seed: 1 });
});

const bestFirst = (side, levels) => [...levels].sort(([a], [b]) => (side === ASK ? a - b : b - a));

test("a deep book equals that map as it grows, drains and grows again", () => {
  const random = new Random(3);
  const [book, maps] = [new OrderBook(), [new Map(), new Map()]];
  const faults = [];
  for (let step = 0; step < 60_000; step++) {
    const [side, price] = [random.below(2), (random.below(600) - 100) / 4];
    const size = Math.floor(step / 10_000) % 2 ? 0 : random.below(5);
    if (book.set(side, price, size) !== maps[side].has(price)) faults.push(step);
    if (size > 0) maps[side].set(price, size);
    else maps[side].delete(price);
    if (step % 199 === 0 && levelsOf(book, side).join() !== bestFirst(side, maps[side]).join()) faults.push(step);
  }
  expect(faults).toEqual([]);
});

test("the order-by-order book equals a list of orders that is added up at every look", () => {
  const id = fc.constantFrom(1, 2, 3, 4, "9007199254740993");
  const action = fc.constantFrom("put", "put", "put", "cancel", "cancel", "clear");
  const event = fc.tuple(action, id, fc.constantFrom(ASK, BID), fc.integer({ min: 1, max: 3 }), fc.nat(9));
  const property = fc.property(fc.array(event, { maxLength: 60, size: "max" }), (events) => {
    const book = new OrderByOrderBook();
    let orders = [];
    for (const [action, id, side, price, size] of events) {
      const own = orders.find((order) => order.id === id);
      const known = action === "put" ? book.put(id, side, price, size) : action === "cancel" && book.cancel(id, size);
      if (action === "clear") book.clear();
      if (action === "cancel" && own) own.size -= size;
      if (action === "put") orders = [...orders.filter((order) => order !== own), { id, side, price, size }];
      orders = orders.filter((order) => order.size > 0 && action !== "clear");
      const sums = [new Map(), new Map()];
      for (const order of orders)
        sums[order.side].set(order.price, (sums[order.side].get(order.price) ?? 0) + order.size);
      expect([known, levelsOf(book.levels, ASK), levelsOf(book.levels, BID)]).toEqual([
        action !== "clear" && own !== undefined,
        bestFirst(ASK, sums[ASK]),
        bestFirst(BID, sums[BID]),
      ]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("streams with neighbouring keys are unrelated, and normals have the right moments", () => {
  const firsts = Array.from({ length: 50_000 }, (_, key) => new Random(7, key).normal());
  expect(Math.abs(autocorrelation(firsts, 1))).toBeLessThan(0.015);
  [0, 1, 0, 3].forEach((moment, index) =>
    expect(Math.abs(mean(firsts.map((x) => x ** (index + 1))) - moment)).toBeLessThan(0.015 * 2 ** index),
  );
  const order = [...new Random(1).shuffled(Int32Array.of(1, 2, 3, 4, 5, 6))];
  expect([order.toSorted((a, b) => a - b), order.join() === "1,2,3,4,5,6"]).toEqual([[1, 2, 3, 4, 5, 6], false]);
});

async function simulate(changes) {
  const seen = { mids: [], spreads: [], imbalances: [], volumes: [], faults: 0 };
  let latest = 0;
  await replay({ simulation: { ...defaultSimulation, days: 1, eventsPerDay: 200_000, ...changes } }, () => ({
    book({ seconds, nanos }, book) {
      const [ask, bid] = [ASK, BID].map((side) => Math.round(100 * book.price(side, 0)));
      seen.mids.push((ask + bid) / 2);
      seen.spreads.push(ask - bid);
      seen.imbalances.push((book.size(BID, 0) - book.size(ASK, 0)) / (book.size(BID, 0) + book.size(ASK, 0)));
      if (!(ask > bid && book.size(ASK, 19) > 0 && book.size(BID, 19) > 0 && seconds + nanos / 1e9 >= latest))
        seen.faults++;
      latest = seconds + nanos / 1e9;
    },
    trade: (_time, { sign, size }) => seen.volumes.push(sign * size),
  }));
  // Disjoint blocks of 50 events, so that a correlation's standard error is about 0.016.
  const starts = Array.from({ length: Math.floor(seen.mids.length / 50) - 1 }, (_, block) => 50 * block);
  return {
    ...seen,
    moves: starts.map((row) => seen.mids[row + 50] - seen.mids[row]),
    leans: starts.map((row) => seen.imbalances[row]),
  };
}

describe.for(["large-tick", "small-tick"])("the simulated %s stock", (stock) => {
  test("has a sound book, persistent signs, heavy-tailed sizes, bursts, and queues that foretell moves", async () => {
    const { faults, spreads, volumes, moves, leans } = await simulate({ stocks: [stock] });
    expect(faults).toBe(0);
    expect(mean(spreads) < 1.5).toBe(stock === "large-tick");
    expect(autocorrelation(volumes.map(Math.sign), 10)).toBeGreaterThan(0.05);
    expect(quantile(volumes.map(Math.abs), 0.999) / quantile(volumes.map(Math.abs), 0.5)).toBeGreaterThan(8);
    expect(autocorrelation(moves.map(Math.abs), 3)).toBeGreaterThan(0.06);
    expect(correlation(leans, moves)).toBeGreaterThan(0.1);
  });

  test("when unpredictable, keeps its bursts but tells nothing of direction", async () => {
    const { faults, moves, leans } = await simulate({ stocks: [stock], predictable: false });
    expect(faults).toBe(0);
    expect(autocorrelation(moves.map(Math.abs), 3)).toBeGreaterThan(0.06);
    expect(Math.abs(correlation(leans, moves))).toBeLessThan(0.05);
    expect(Math.abs(autocorrelation(moves.map(Math.sign), 1))).toBeLessThan(0.05);
  });
});

test("one seed gives one market", async () => {
  const short = (seed) => simulate({ seed, stocks: ["small-tick"], eventsPerDay: 2000 });
  expect(await short(1)).toEqual(await short(1));
  expect((await short(2)).mids).not.toEqual((await short(1)).mids);
});
