// What must hold all the way from a vendor's files, where the other tests each check one stage.
import { expect, test } from "vitest";
import {
  bookPreparationWith,
  futureMean,
  gatherWindows,
  knownMove,
  MOVES,
  positionsOf,
  prepareDataset,
  readBookSeries,
  readFills,
  roundTrips,
  scoresOf,
  signalsOf,
  tradeTally,
} from "../src/index.js";
import { sourceOf, tardisQuotes } from "./feed-files.js";

const SETTINGS = { window: 5, horizon: 3 };
const quote = (name, second, mid) => `${name} ${second},${mid + 1},1,${mid - 1},1`;
const seconds = (count) => Array.from({ length: count }, (_, second) => second);

async function prepared(rows) {
  const source = await sourceOf({ "books.csv": tardisQuotes(rows) });
  const series = await readBookSeries(source, { eventsPerRow: 1, levels: 1 });
  const preparation = bookPreparationWith({ ...futureMean, band: () => 1e-6 });
  return { source, series, dataset: prepareDataset(preparation, series, SETTINGS).dataset };
}

const labelsOf = ({ outputs }, samples) => new Set(Array.from(samples, (row) => MOVES[outputs[0].truth[row]]));

test.for([
  ["up", 1],
  ["down", -1],
])("a file whose price goes %s is so labelled, and traded at a profit", async ([name, direction]) => {
  const { source, series, dataset } = await prepared(
    seconds(200).map((at) => quote("X", at, 5000 + 5 * direction * at)),
  );
  const samples = dataset.samples.test;
  expect(labelsOf(dataset, samples)).toEqual(new Set([name]));

  const signals = signalsOf(await knownMove().predict([null], dataset, samples), samples.length);
  const [fills] = await readFills(source, series, [0]);
  const trips = roundTrips(dataset, samples, fills, { hold: 3, reach: 3, signalDelay: 0 });
  const positions = positionsOf(signals, trips, 0);
  expect(new Set(positions.filter(Boolean))).toEqual(new Set([direction]));
  expect(scoresOf(tradeTally(positions, trips, 0)).netBps).toBeGreaterThan(0);
});

test("with a price of its own for each instrument and each stretch between gaps, no window or label holds two", async () => {
  const rows = seconds(8).flatMap((stretch) =>
    seconds(30).flatMap((at) =>
      ["A", "B"].map((name, own) => quote(name, 1000 * stretch + at, 100 + 10 * stretch + own)),
    ),
  );
  const { series, dataset } = await prepared(rows);
  expect(series.segments).toHaveLength(16);
  for (const samples of Object.values(dataset.samples)) {
    expect(labelsOf(dataset, samples)).toEqual(new Set(["flat"]));
    const asks = Array.from(samples, (row) => {
      const window = new Float32Array(4 * SETTINGS.window);
      gatherWindows(dataset, Int32Array.of(row), window);
      return new Set(window.filter((_, at) => at % 4 === 0));
    });
    expect(asks.filter(({ size }) => size > 1)).toEqual([]);
    expect(new Set(asks.flatMap((own) => [...own])).size, "the stretches do differ").toBeGreaterThan(1);
  }
});
