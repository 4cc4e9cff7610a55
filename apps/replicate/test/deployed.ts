// A saved model's forecasts by each of the three ways, as maps from "nanoseconds instrument" to numbers.
import { readFileSync } from "node:fs";
import { ASK, BID, describeData, epochNanos, gatherWindows, replay } from "@lob-papers/lob-core";
import { readWhole, SavedTable } from "@lob-papers/lob-core/tables";
import onnxProto from "onnx-proto";

const MOVES = ["down", "flat", "up"];

/** From a table with the columns time, instrument and one for each value. Only the test rows, if it has splits. */
export async function forecastsIn(path, names = MOVES) {
  const table = await SavedTable.open({ path }, ["time", "instrument"]);
  try {
    const { rows, columns } = await readWhole(table, {
      time: { time: "time" },
      instrument: { text: "instrument" },
      split: { text: table.has("split") ? "split" : "instrument" },
      ...Object.fromEntries(names.map((name) => [name, { number: name }])),
    });
    const kept = Array.from({ length: rows }, (_, row) => row).filter((row) => columns.split[row] !== "validation");
    return kept.map((row) => ({
      key: `${columns.time[row]} ${columns.instrument[row]}`,
      values: names.map((name) => columns[name][row]),
    }));
  } finally {
    table.close();
  }
}

/** The largest gap between the stored forecasts and their twins. Rows may share a time, so they are matched in order. */
export function largestGap(found, stored) {
  if (stored.length === 0) throw new Error("Nothing was stored.");
  let [at, gap] = [0, 0];
  for (const [place, { key, values }] of stored.entries()) {
    const startsRun = (first) => found[first].key === key && (place > 0 || found[first + 1].key === stored[1].key);
    while (at < found.length && !startsRun(at)) at++;
    if (at === found.length) throw new Error(`There is no forecast at ${key}.`);
    gap = Math.max(gap, ...values.map((value, index) => Math.abs(value - found[at].values[index])));
    at++;
  }
  return gap;
}

/** Plays files into one stream for each instrument, update by update. */
export async function streamed(model, source) {
  const { levels, hasTrades } = await describeData(source);
  const updates = new Map();
  await replay(source, (instrument) => {
    const own = [];
    updates.set(instrument, own);
    const side = (book, which) =>
      Array.from({ length: Math.min(levels, 20) }, (_, level) => [
        book.price(which, level),
        book.size(which, level),
      ]).filter(([, size]) => size > 0);
    const onBook = (time, book) =>
      own.push(["book", { time: epochNanos(time), asks: side(book, ASK), bids: side(book, BID) }]);
    return {
      startSegment: () => own.push(["interrupt"]),
      book: onBook,
      unsoundBook: onBook,
      trade: (time, { price, size, sign }) => own.push(["trade", { time: epochNanos(time), price, size, sign }]),
    };
  });
  const found = [];
  for (const instrument of [...updates.keys()].sort((a, b) => (a < b ? -1 : 1))) {
    const stream = await model.stream({ instrument, levels, hasTrades, longestSilence: null });
    for (const [method, update] of [...updates.get(instrument), ["interrupt"]])
      for (const { time, values } of await stream[method](update)) found.push({ key: `${time} ${instrument}`, values });
    await stream.close();
  }
  return found;
}

export function decodeOnnx(file) {
  const { graph, opsetImport, metadataProps } = onnxProto.onnx.ModelProto.decode(
    typeof file === "string" ? readFileSync(file) : file,
  );
  return {
    domains: [...new Set([...graph.node, ...opsetImport].map(({ domain }) => domain))],
    input: graph.input[0].type.tensorType.shape.dim.map(({ dimValue }) => Number(dimValue)),
    metadata: Object.fromEntries(metadataProps.map(({ key, value }) => [key, value])),
  };
}

/** In a session of ONNX Runtime with its default options: the forecasts of `rows`, which fill whole batches. */
export async function runOnnx(file, dataset, rows) {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const ort = (await import("onnxruntime-node")).default;
  const { input } = decodeOnnx(file);
  const session = await ort.InferenceSession.create(file, { intraOpNumThreads: 1 });
  const [batch, window, featureCount] = input;
  const forecasts = [];
  for (let first = 0; first < rows.length; first += batch) {
    const windows = new Float32Array(batch * window * featureCount);
    gatherWindows({ ...dataset, shape: { ...dataset.shape, window } }, rows.subarray(first, first + batch), windows);
    const [output] = Object.values(await session.run({ windows: new ort.Tensor(windows, input) }));
    forecasts.push(...output.data);
  }
  await session.release();
  return forecasts;
}

export async function exported(file, model, source) {
  const { dataset, rows, time } = await model.windows(source);
  const values = await runOnnx(file, dataset, rows);
  return Array.from(rows, (row, at) => ({
    key: `${time[at]} ${dataset.segments.find(({ end }) => end > row).instrument}`,
    values: values.slice(3 * at, 3 * at + 3),
  }));
}
