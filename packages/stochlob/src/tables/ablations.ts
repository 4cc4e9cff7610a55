// Each heavy-tailed variant beside copies of it that differ in one thing.
import {
  keysOf,
  marginCells,
  runContest,
  scoreCells,
  skipped,
  type Cell,
  type Model,
  type Row,
  type TableContent,
} from "@lob-papers/lob-study";
import { atEachHorizon, datasetAt, marketOf, tailsOf, type OurStudy } from "../contests.js";
import { heavyTailedNames, modelsFor, type StochLobOptions } from "../models.js";
import type { Noise } from "../noise/corruption.js";
import { F1, unflagged } from "./gains.js";

const RATE_FACTORS = [0.25, 4];
const ALPHAS = [1.2, 1.5, 1.9];

function otherNoises(noise: Noise): [change: string, noise: Noise][] {
  if (noise.kind === "gaussian") return [];
  const others: [string, Noise][] =
    noise.kind === "jump"
      ? RATE_FACTORS.map((factor) => [`rate × ${factor}`, { ...noise, rate: factor * noise.rate }])
      : ALPHAS.filter((alpha) => alpha !== noise.alpha).map((alpha) => [`alpha ${alpha}`, { ...noise, alpha }]);
  return [["constant W", { ...noise, constant: true }], ...others];
}

function variationsOf(model: Model): Model[] {
  const options = model.options as StochLobOptions;
  const changes: [string, Partial<StochLobOptions>][] = [
    ...otherNoises(options.noise!).map(([change, noise]): [string, { noise: Noise }] => [change, { noise }]),
    ["MLP score head", { scoreHead: "mlp" }],
  ];
  return changes.map(([change, own]) => ({
    ...model,
    keys: { change },
    options: { ...options, ...own },
    auxiliary: true,
  }));
}

async function ablationsAt(study: OurStudy, horizon: number, variants: Model[]): Promise<Cell[]> {
  const dataset = await datasetAt(study, horizon);
  const [trained, subsets] = await Promise.all([
    runContest(
      study,
      dataset,
      variants.flatMap((model) => [model, ...variationsOf(model)]),
    ),
    tailsOf(study, dataset),
  ]);
  const rows = trained.rows.map((row) => ({ ...row, model: { keys: { change: "none" }, ...row.model } }));
  const original = ({ model }: Row): Row => rows.find((row) => row.model.name === model.name)!;
  const pairs = rows
    .filter((row) => row !== original(row))
    .map((row) => ({ row, rival: original(row), keys: keysOf(row.model) }));
  const [contest, scope] = [
    { ...trained, rows },
    { ...F1, subsets },
  ];
  const [scores, margins] = await Promise.all([
    scoreCells(study, contest, scope),
    marginCells(study, contest, pairs, scope),
  ]);
  return [...scores, ...margins.map(unflagged)];
}

export async function ablationsTable(study: OurStudy): Promise<TableContent> {
  const market = await marketOf(study);
  const variants = modelsFor(study.settings, market, heavyTailedNames);
  if (variants.length === 0) return skipped(`The models include neither ${heavyTailedNames.join(" nor ")}.`);
  return {
    cells: (await atEachHorizon(study, (horizon) => ablationsAt(study, horizon, variants))).flat(),
    metrics: { macroF1Margin: { label: "change in macro F1" } },
    notes: [
      `The unchanged variants have a rate of ${market.rate} and an alpha of ${market.alpha}.`,
      "With a constant W the noise is Gaussian, and the schedule, input scale and loss weight stay the variant's own. The jump twin's W is the mean σ² + Λ, and the stable twin's is σ². So these rows show what the heavy tail itself adds.",
    ],
  };
}
