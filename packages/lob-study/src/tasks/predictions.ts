import { join } from "node:path";
import { forecastWidth, loadSampleIndex, type SampleIndex } from "@lob-papers/lob-core";
import { TableWriter, type Columns } from "@lob-papers/lob-core/tables";
import type { TaskContext } from "../jobs/job.js";
import { loadForecasts, type ScoredSplit } from "./score.js";

function columnsOf(index: SampleIndex, split: ScoredSplit, output: number, forecasts: Float32Array): Columns {
  const { shape, segments, time } = index;
  const { name, truth } = index.outputs[output]!;
  const samples = index.samples[split];
  let place = 0;
  const segment = samples.map((row) => {
    while (segments[place]!.end <= row) place++;
    return place;
  });
  const floats = (at: (sample: number) => number): Float32Array =>
    new Float32Array(samples.length).map((_, sample) => at(sample));
  const width = forecastWidth(shape);
  const { classes } = shape;
  return {
    sample: samples,
    instrument: Array.from(segment, (at) => segments[at]!.instrument),
    segment,
    ...(time && { time: new BigInt64Array(samples.length).map((_, sample) => time[samples[sample]!]!) }),
    split: Array<string>(samples.length).fill(split),
    output: Array<string>(samples.length).fill(name),
    truth: classes ? Array.from(samples, (row) => classes[truth[row]!]!) : floats((sample) => truth[samples[sample]!]!),
    ...Object.fromEntries(
      (classes ?? ["forecast"]).map((column, at) => [column, floats((sample) => forecasts[sample * width + at]!)]),
    ),
  };
}

/** A run's forecasts as one Parquet file, with a row for each sample and output. Returns the file's name. */
export async function predictions({ inputs, folder }: TaskContext<null, unknown, "dataset" | "run">): Promise<string> {
  const [index, forecasts] = [await loadSampleIndex(inputs.dataset), await loadForecasts(inputs.run)];
  const file = "predictions.parquet";
  let writer: TableWriter | undefined;
  try {
    for (const split of ["validation", "test"] as const) {
      for (const [output, { name }] of index.outputs.entries()) {
        const columns = columnsOf(index, split, output, forecasts[split][name]!);
        writer ??= await TableWriter.open(join(folder, file), columns);
        writer.append(columns);
      }
    }
    await writer!.finish();
  } finally {
    writer?.close();
  }
  return file;
}
