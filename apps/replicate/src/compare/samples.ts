// `data convert --samples`: what `compare` trains and scores on, for a model that is trained elsewhere.
import {
  counted,
  findData,
  formatCount,
  InputError,
  readTradedSeries,
  splitNames,
  type Dataset,
  type Span,
  type SplitName,
} from "@lob-papers/lob-core";
import { assertNotRead, TableWriter, type Columns } from "@lob-papers/lob-core/tables";
import {
  bookFeatures,
  featureNames,
  ignoredWarnings,
  importCode,
  resolveSettings,
  type Preset,
} from "@lob-papers/lob-study";
import { chosenSettings, type SettingOptions } from "../chosen-settings.js";
import { exitOnSignals, warn } from "../data/messages.js";
import { findOptionsOf, type DataOptions } from "../data/options.js";
import { loadPapers } from "../papers.js";
import {
  designOf,
  foldDataset,
  horizonOf,
  longestReach,
  planFolds,
  sampleId,
  samplingOf,
  spansOf,
  type FeatureMaker,
} from "./folds.js";
import { comparePaper } from "./paper.js";
import { rosterOf } from "./roster.js";

const BATCH_ROWS = 2 ** 15;

export interface SamplesOptions extends SettingOptions, DataOptions {
  out: string;
  levels?: number;
  preset?: Preset;
  /** The model whose inputs are written. */
  features?: string;
}

interface Fold {
  tag: string;
  fold: number;
  /** Any horizon's: the features are the same. */
  dataset: Dataset;
  names: string[];
  /** By column name: each row's class where it is a sample, and else NaN. */
  labels: Record<string, Float32Array>;
}

function labelsOf({ outputs, samples }: Dataset): Float32Array {
  const { truth } = outputs[0]!;
  const labels = new Float32Array(truth.length).fill(NaN);
  for (const split of splitNames) for (const row of samples[split]) labels[row] = truth[row]!;
  return labels;
}

/** Rows that lie in one segment. */
function columnsOf({ tag, fold, dataset, names, labels }: Fold, split: SplitName, { start, end }: Span): Columns {
  const { features, segments, time } = dataset;
  const length = end - start;
  const feature = (column: number): Float32Array =>
    new Float32Array(length).map((_, row) => features[(start + row) * names.length + column]!);
  return {
    sample: Array.from({ length }, (_, row) => sampleId(tag, fold, start + row)),
    fold: new Int32Array(length).fill(fold),
    split: Array<string>(length).fill(split),
    instrument: Array<string>(length).fill(segments.find((segment) => segment.end > start)!.instrument),
    ...(time && { time: time.subarray(start, end) }),
    ...Object.fromEntries(Object.entries(labels).map(([name, column]) => [name, column.subarray(start, end)])),
    ...Object.fromEntries(names.map((name, column) => [name, feature(column)])),
  };
}

export async function convertSamples(paths: string[], options: SamplesOptions): Promise<void> {
  exitOnSignals();
  const { out, levels, preset = "paper", features: model } = options;
  const papers = await loadPapers();
  const paper = comparePaper(papers);
  const chosen = chosenSettings(paper.settings, options).settings;
  const settings = resolveSettings(paper, preset, { ...chosen, ...(levels && { levels }) });
  const { entrants } = rosterOf(papers);
  const features = model === undefined ? bookFeatures : entrants.find(({ name }) => name === model)?.features;
  if (!features)
    throw new InputError(
      `There is no model "${model}". The models are: ${entrants.map(({ name }) => name).join(", ")}.`,
    );

  const { source, ignored } = await findData(paths, findOptionsOf(options));
  await assertNotRead(source, [out]);
  const sampling = samplingOf(settings);
  const series = await readTradedSeries(source, sampling);
  if (features.needsRawData && !series.time)
    throw new InputError(`The features of ${model} need raw prices and times, which FI-2010 lacks.`);
  warn([...ignoredWarnings(ignored), ...series.warnings]);
  const { design, tag } = planFolds(series, designOf(settings), longestReach(settings));
  const maker = await importCode<FeatureMaker>(features.preparation);

  function prepare(fold: number): Fold {
    const labels: Fold["labels"] = {};
    let made: ReturnType<typeof foldDataset> | undefined;
    for (const horizon of settings.horizons) {
      const own = { design, fold, sampling, horizon: horizonOf(settings, horizon), features: features!.settings };
      made = foldDataset(series, maker, own);
      labels[`label_${horizon}`] = labelsOf(made.dataset);
    }
    const { dataset, fitted } = made!;
    return {
      tag,
      fold,
      dataset,
      labels,
      names: featureNames(features!.describe(fitted.features), dataset.shape.featureCount),
    };
  }

  let writer: TableWriter | undefined;
  let rows = 0;
  try {
    for (let fold = 1; fold <= design.folds; fold++) {
      const [prepared, spans] = [prepare(fold), spansOf(series, design, fold)];
      for (const split of splitNames) {
        for (const { start, end } of spans[split]) {
          for (let first = start; first < end; first += BATCH_ROWS) {
            const columns = columnsOf(prepared, split, { start: first, end: Math.min(end, first + BATCH_ROWS) });
            writer ??= await TableWriter.open(out, columns);
            writer.append(columns);
          }
          rows += end - start;
        }
      }
    }
    await writer!.finish();
  } finally {
    writer?.close();
  }
  console.log(`${out}: ${formatCount(rows)} rows in ${counted(design.folds, "fold")}, of the samples ${tag}`);
  console.log(
    `A row with a label (0 down, 1 flat, 2 up) is a sample. Its window is that row and the ${design.window - 1} above it.`,
  );
  console.log("Train one model for each fold, and give compare the same data, preset and settings.");
}
