import { pipeline } from "node:stream/promises";
import { findData, forecastsOf, InputError, instantOf, type DataShape } from "@lob-papers/lob-core";
import { csvText } from "@lob-papers/lob-report";
import { ignoredWarnings, type Windows } from "@lob-papers/lob-study";
import { exitOnSignals, warn } from "./data/messages.js";
import { findOptionsOf, type DataOptions } from "./data/options.js";
import { openModel } from "./index.js";
import { loadOwnPapers } from "./own-papers.js";

const CHUNK_LENGTH = 2 ** 16;

export interface PredictOptions extends DataOptions {
  data: string[];
  paper?: string[];
  horizon?: string;
  as?: string;
  threads: number;
}

/** Which output's classes to print. An output's name begins with its horizon. */
function outputOf({ outputNames, classes }: DataShape, horizon?: string): number {
  if (horizon === undefined && (!classes || outputNames.length === 1)) return 0;
  if (!classes) throw new InputError(`The model forecasts ${outputNames.join(" and ")}, and has no horizon to choose.`);
  const output = outputNames.findIndex((name) => name === horizon || name.split(" ")[0] === horizon);
  if (output >= 0) return output;
  throw new InputError(`The model forecasts at ${outputNames.join(", ")}. Choose one with --horizon.`);
}

/** Always nine decimals, since pandas takes the first row's format for all. */
function timeWriter(): (nanos: bigint) => string {
  let [second, prefix] = [NaN, ""];
  return (time) => {
    const { seconds, nanos } = instantOf(time);
    if (seconds !== second) [second, prefix] = [seconds, new Date(1000 * seconds).toISOString().slice(0, -4)];
    return `${prefix}${String(nanos).padStart(9, "0")}Z`;
  };
}

function* csvChunks(
  { dataset, rows, time }: Windows,
  columns: readonly string[],
  values: Float32Array,
): Generator<string> {
  const timeText = timeWriter();
  let chunk = csvText([["time", "instrument", ...columns]]);
  let window = 0;
  for (const { instrument, end } of dataset.segments) {
    const name = csvText([[instrument]]).slice(0, -1);
    for (; window < rows.length && rows[window]! < end; window++) {
      chunk += `${time ? timeText(time[window]!) : rows[window]},${name}`;
      // Nine digits give back the very float.
      for (let at = window * columns.length; at < (window + 1) * columns.length; at++)
        chunk += `,${values[at]!.toPrecision(9)}`;
      chunk += "\n";
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = "";
    }
  }
  yield chunk;
}

export async function predict(folder: string, options: PredictOptions): Promise<void> {
  exitOnSignals();
  const model = await openModel(folder, { papers: await loadOwnPapers(options.paper), threads: options.threads });
  const { shape } = model;
  const output = outputOf(shape, options.horizon);
  const { source, ignored } = await findData(options.data, findOptionsOf(options));
  const { forecasts, ...windows } = await model.predict(source, { as: options.as });
  warn([...ignoredWarnings(ignored), ...windows.warnings]);
  const values = shape.classes ? forecastsOf(forecasts, shape, output) : forecasts;
  await pipeline(csvChunks(windows, shape.classes ?? shape.outputNames, values), process.stdout).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error; // `| head` has all that it wants
    },
  );
}
