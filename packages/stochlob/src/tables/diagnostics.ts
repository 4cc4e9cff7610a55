// The evidence for heavy tails, and the noise that it leads to.
import {
  estimatedCell,
  plainCell,
  type Cell,
  type Estimated,
  type Figure,
  type Layer,
  type TableContent,
} from "@lob-papers/lob-study";
import { isPaperSeries, marketOf, measuresOf, onTrainingRows, readGrid, type OurStudy } from "../contests.js";
import { OTHER_FEATURES } from "../data/features.js";
import { BTC, type Market } from "../models.js";
import { corruptionOf, type Noise } from "../noise/corruption.js";
import { published } from "../published.js";
import type { Laws, Measures } from "../tasks/measure.js";

const DRAWN_LEVELS = [100, 500, 999];

function measureCells({ instrument, ofiIndex, returnIndex, jumps }: Measures): Cell[] {
  const index = (metric: "ofiIndex" | "returnIndex", found: Estimated | null): Cell => {
    const more = { published: published[metric] };
    if (found) return estimatedCell({ instrument }, metric, found, { ...more, range: [0, Infinity] });
    return plainCell({ instrument }, metric, null, { ...more, flags: ["too few moves"] });
  };
  return [
    index("ofiIndex", ofiIndex),
    index("returnIndex", returnIndex),
    plainCell({ instrument }, "jumpShare", jumps?.share ?? null, { published: published.jumpShare }),
    plainCell({ instrument }, "jumpRate", jumps?.rate ?? null, { published: BTC.rate }),
  ];
}

function lawCells({ instrument, fits }: Laws): Cell[] {
  return fits.flatMap(({ law, ks, logLikelihood, atLimit }, place) => {
    const keys = { instrument, law };
    const flags = atLimit.map((parameter) => `${parameter} at its limit`);
    return [
      plainCell(keys, "rank", place + 1, { flags, published: law === "normal" ? published.rankOfNormal : null }),
      plainCell(keys, "ks", ks),
      plainCell(keys, "logLikelihood", logLikelihood),
    ];
  });
}

function hillFigure(measures: Measures[]): Figure {
  const panels = measures.map(({ instrument, ofiPlot: { tail, index, low, high } }) => ({
    title: instrument,
    x: { label: "largest values used", scale: "log" as const },
    y: { label: "tail index", scale: "log" as const },
    layers: [
      { mark: "line", name: "Hill's estimate", x: tail, y: index, low, high },
      { mark: "rule", name: "infinite variance below", axis: "y", at: 2 },
    ] satisfies Layer[],
  }));
  const caption = "A power law shows as a level stretch. The band takes the values as independent.";
  return {
    id: "hill",
    title: "Hill plot of |OFI|",
    caption,
    panels: panels.filter(({ layers }) => layers[0]!.x!.length > 0),
  };
}

function qqFigure(laws: Laws[]): Figure {
  const inBps = (values: number[]): number[] => values.map((value) => 1e4 * value);
  const panelOf = ({ instrument, fits }: Laws): Figure["panels"] =>
    fits
      .filter(({ law }, place) => place === 0 || law === "normal")
      .map(({ law, qq }) => ({
        title: `${instrument}, ${law}`,
        x: { label: "fitted quantile, bps" },
        y: { label: "observed quantile, bps" },
        layers: [
          { mark: "line", name: "a perfect fit", x: inBps(qq.fitted), y: inBps(qq.fitted) },
          { mark: "dot", name: "returns", x: inBps(qq.fitted), y: inBps(qq.observed) },
        ],
      }));
  return { id: "qq", title: "Returns against the best law and the normal", panels: laws.flatMap(panelOf) };
}

function precisionFigure({ rate, alpha }: Market, dimensions: number): Figure {
  const noises: Noise[] = [{ kind: "gaussian" }, { kind: "jump", rate }, { kind: "stable", alpha }];
  const corruptions = noises.map((noise) => [noise.kind, corruptionOf(noise, dimensions)] as const);
  const sizes = Array.from({ length: 60 }, (_, at) => 0.05 * 1.08 ** at);
  const panels = DRAWN_LEVELS.map((level) => ({
    title: `noise level ${level}`,
    x: { label: "r / √d", scale: "log" as const },
    y: { label: "h(r)", scale: "log" as const },
    layers: corruptions.map(([name, corruption]): Layer => ({
      mark: "line",
      name,
      x: sizes,
      y: sizes.map((size) => corruption.h(level, size * Math.sqrt(dimensions))),
    })),
  }));
  const caption = `The score of noise u is −u·h(‖u‖), at d = ${dimensions}. Heavy tails make h fall, so that a large shock pulls less. At so large a d, both falling curves lie on d/r².`;
  return { id: "h", title: "h(r) for the three corruptions", caption, panels };
}

export async function diagnosticsTable(study: OurStudy): Promise<TableContent> {
  const [measures, laws, market, series] = await Promise.all([
    measuresOf(study),
    onTrainingRows<Laws[]>(study, "fit laws to the returns", "rankLaws"),
    marketOf(study),
    readGrid(study),
  ]);
  const origin = isPaperSeries(series) ? "the paper's" : "fitted on the training rows";
  const noiseCell = (name: "rate" | "alpha"): Cell =>
    plainCell(
      { parameter: name, from: study.settings[name] === "auto" ? origin : "the settings" },
      "used",
      market[name],
      {
        published: BTC[name],
      },
    );
  const dimensions = study.settings.window * (market.levels + OTHER_FEATURES.length);
  return {
    cells: [...measures.flatMap(measureCells), noiseCell("rate"), noiseCell("alpha"), ...laws.flatMap(lawCells)],
    figures: [hillFigure(measures), qqFigure(laws), precisionFigure(market, dimensions)].filter(
      ({ panels }) => panels.length > 0,
    ),
    metrics: {
      ofiIndex: { label: "Hill index of OFI", digits: 2 },
      returnIndex: { label: "Hill index of returns", digits: 2 },
      jumpShare: { label: "returns that are jumps", format: "percent", digits: 2 },
      jumpRate: { label: "jumps a window" },
      used: { label: "used for the noise" },
      rank: { label: "rank", format: "count" },
      ks: { label: "Kolmogorov–Smirnov distance", digits: 4 },
      logLikelihood: { label: "log-likelihood", digits: 1 },
    },
    notes: [
      "All of this is measured on the training rows. A Hill index rests on the largest 5% of the nonzero values, and its interval on blocks of time. A fitted alpha is the OFI's index, kept between 1.1 and 1.9.",
      "The jump test is the authors', whose statistic is π/2 times Lee and Mykland's, so it also flags some returns that are no jumps.",
      ...laws.map(({ instrument, returns, fits }) =>
        fits.length > 0
          ? `${instrument}: ${fits.length} laws are fitted by maximum likelihood to ${returns} nonzero returns. The paper ranks 83.`
          : `${instrument}: its ${returns} nonzero returns are too few or too alike to fit a law.`,
      ),
    ],
  };
}
