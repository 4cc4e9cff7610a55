import { concatenated, loadDataset, mean, truthOf } from "@lob-papers/lob-core";
import { inputsNamed, loadForecasts, type TaskContext } from "@lob-papers/lob-study";
import { BinnedMeans, binOf, densityMinima, quantileEdges, signedEdges } from "../bins.js";
import { targets, type Settings } from "../settings.js";
import { tradesOf } from "../trades/samples.js";
import { correlation } from "./estimates.js";
import { loadExplanations, meanFirstLag } from "./explanation.js";

export type SurfaceSettings = Pick<Settings, "volumeBins" | "returnBins" | "fewestInBin">;

/** Over the bins that hold enough samples. */
export interface Surfaces {
  /** The mean last return of each bin's row, and the mean last volume of its column. */
  returns: number[];
  volume: number[];
  byTarget: {
    means: Record<"attributions" | "data" | "var", number[]>;
    /** Of each surface with the data's. */
    correlations: Record<"attributions" | "var", number>;
  }[];
}

const RETURN_BINS_EACH_SIDE = 3;

function correlationOf(x: number[], y: number[]): number {
  const statistic = correlation(
    (at) => x[at]!,
    (at) => y[at]!,
  );
  return x.length < 3 ? NaN : statistic.of(statistic.terms.map((term) => mean(x.map((_, at) => term(at)))));
}

async function edgesOf(datasets: string[], { volumeBins, returnBins }: SurfaceSettings): Promise<[number[], number[]]> {
  const trades = [];
  for (const folder of datasets) {
    const dataset = await loadDataset(folder);
    trades.push(tradesOf(dataset, dataset.samples.test));
  }
  const [returns, volume] = [
    concatenated(trades.map((own) => own.returns)),
    concatenated(trades.map((own) => own.volume)),
  ];
  return [
    returnBins === "quantiles" ? signedEdges(returns, RETURN_BINS_EACH_SIDE) : densityMinima(returns, returnBins),
    [...quantileEdges(volume, volumeBins), 0].sort((a, b) => a - b), // no bin holds both buys and sells
  ];
}

/** Pools instruments, each in its own scales. Instrument i gives `dataset{i}`, `var{i}` and `explanation{i}-{seed}`. */
export async function surfaces({ inputs, settings }: TaskContext<SurfaceSettings, unknown, string>): Promise<Surfaces> {
  const datasets = inputsNamed(inputs, "dataset");
  const [returnEdges, volumeEdges] = await edgesOf(datasets, settings);
  const [height, width] = [returnEdges.length + 1, volumeEdges.length + 1];
  const [alongReturns, alongVolume] = [new BinnedMeans(height), new BinnedMeans(width)];
  const grid = (): BinnedMeans => new BinnedMeans(height * width);
  const grids = targets.map(() => ({ attributions: grid(), data: grid(), var: grid() }));

  for (const [instrument, folder] of datasets.entries()) {
    const dataset = await loadDataset(folder);
    const binsOf = (rows: Int32Array): Int32Array =>
      rows.map(
        (row) =>
          binOf(returnEdges, dataset.features[2 * row]!) * width + binOf(volumeEdges, dataset.features[2 * row + 1]!),
      );
    const { test } = dataset.samples;
    const forecasts = (await loadForecasts(inputs[`var${instrument}`]!)).test;
    const seeds = await loadExplanations(inputsNamed(inputs, `explanation${instrument}-`));
    const [bins, explainedBins] = [binsOf(test), binsOf(seeds[0]!.rows)];
    bins.forEach((bin, at) => {
      alongReturns.add(Math.floor(bin / width), dataset.features[2 * test[at]!]!);
      alongVolume.add(bin % width, dataset.features[2 * test[at]! + 1]!);
    });
    dataset.outputs.forEach((output, target) => {
      const own = grids[target]!;
      truthOf(output, test).forEach((value, at) => own.data.add(bins[at]!, value));
      forecasts[output.name]!.forEach((value, at) => own.var.add(bins[at]!, value));
      const ofVolume = meanFirstLag(seeds, 2 * target + 1);
      meanFirstLag(seeds, 2 * target).forEach((value, at) =>
        own.attributions.add(explainedBins[at]!, value + ofVolume[at]!),
      );
    });
  }

  const { data, attributions } = grids[0]!;
  const kept = [...data.counts.keys()].filter(
    (bin) => data.counts[bin]! >= settings.fewestInBin && attributions.counts[bin]! > 0,
  );
  const keptMeans = (binned: BinnedMeans, place = (bin: number): number => bin): number[] => {
    const means = binned.means();
    return kept.map((bin) => means[place(bin)]!);
  };
  return {
    returns: keptMeans(alongReturns, (bin) => Math.floor(bin / width)),
    volume: keptMeans(alongVolume, (bin) => bin % width),
    byTarget: grids.map((own) => {
      const means = { attributions: keptMeans(own.attributions), data: keptMeans(own.data), var: keptMeans(own.var) };
      const correlations = {
        attributions: correlationOf(means.attributions, means.data),
        var: correlationOf(means.var, means.data),
      };
      return { means, correlations };
    }),
  };
}
