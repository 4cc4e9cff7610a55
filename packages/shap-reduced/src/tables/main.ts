import {
  dotFigure,
  describeKeys,
  keysOf,
  plainCell,
  runContest,
  type Cell,
  type Contest,
  type FinishedJob,
  type Fit,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { LAST_DIGIT } from "../claims.js";
import { auxiliary, chosenModels } from "../models.js";
import { publishedGroupR2, publishedR2, publishedSpread, publishedWinShare } from "../published.js";
import { targets, type Settings } from "../settings.js";
import { groupMeans, pairsOf, r2Cells } from "./cells.js";
import { datasetOf, forEachStock, ownTask, stocksOf, type Stock } from "./stocks.js";

const PAIRS = [
  ["one-lag", "var"],
  ["one-lag", "network"],
  ["network", "var"],
  ["multi-lag", "network"],
  ["multi-lag", "one-lag"],
] as const;

export function mainContest(study: Study<Settings>, { dataset }: Stock): Promise<Contest> {
  return runContest(study, dataset, chosenModels(study.settings));
}

/** The same models, fitted and scored on every trade. */
export async function untrimmedContest(
  study: Study<Settings>,
  stock: Stock,
  days = study.settings.days,
): Promise<Contest> {
  const dataset = await datasetOf(study, stock, { trim: "off", days });
  return runContest(study, dataset, chosenModels(study.settings).map(auxiliary), { keys: stock.dataset.keys });
}

/** The result is the mean squared error on the training half, by target. */
export function inSampleOf(
  study: Study<Settings>,
  { keys, model, dataset, job }: Fit,
): Promise<FinishedJob<Record<string, number>>> {
  return study.runner.run({
    label: `score the training half of ${describeKeys(keys)}`,
    task: ownTask("scores", "inSample"),
    uses: { learner: model.learner },
    settings: model.options,
    inputs: { dataset: dataset.key, model: job.key },
    usesEngine: model.usesEngine,
  });
}

async function trainingErrors(study: Study<Settings>, { rows, keys }: Contest): Promise<Cell[]> {
  const cells = rows.map(async (row) => {
    const seeds = await Promise.all(row.runs.map(({ fit }) => inSampleOf(study, fit)));
    return targets.map((target) =>
      plainCell(
        { ...keysOf(row.model), ...keys, target },
        "trainMse",
        seeds.map(({ result }) => result[target]!),
        row,
      ),
    );
  });
  return (await Promise.all(cells)).flat();
}

async function stockCells(study: Study<Settings>, stock: Stock): Promise<Cell[]> {
  const scores = async (): Promise<Cell[]> => {
    const contest = await mainContest(study, stock);
    const [cells, errors] = await Promise.all([
      r2Cells(study, contest, pairsOf(contest, PAIRS)),
      trainingErrors(study, contest),
    ]);
    const withPublished = cells.map((cell) =>
      cell.metric === "r2" ? { ...cell, published: publishedR2(cell.keys) ?? null } : cell,
    );
    return [...withPublished, ...errors];
  };
  const untrimmed = async (): Promise<Cell[]> =>
    (await r2Cells(study, await untrimmedContest(study, stock))).map((cell) => ({ ...cell, metric: "r2Untrimmed" }));
  const cells = (await study.surviving([scores(), ...(study.settings.trim === "off" ? [] : [untrimmed()])])).flat();
  return cells.toSorted((a, b) => Number(a.metric === "trainMse") - Number(b.metric === "trainMse"));
}

function winCells(cells: Cell[]): Cell[] {
  return targets.flatMap((target) =>
    PAIRS.flatMap(([model, rival]) => {
      const margins = cells.filter(
        ({ keys, value }) => keys.target === target && keys.model === model && keys.rival === rival && value !== null,
      );
      if (margins.length === 0) return [];
      const [keys, wins] = [{ target, model, rival }, margins.filter(({ value }) => value! > LAST_DIGIT / 2).length];
      return [
        plainCell(keys, "wins", wins),
        plainCell(keys, "instruments", margins.length),
        plainCell(keys, "winShare", wins / margins.length, { published: publishedWinShare(target, model, rival) }),
      ];
    }),
  );
}

function profileCells({ instrument, group, profile, series, dataset }: Stock): Cell[] {
  const [keys, { train, validation, test }] = [{ instrument, group }, dataset.result.windows];
  return [
    plainCell(keys, "spreadTicks", profile.spreadTicks, { published: publishedSpread(instrument) }),
    plainCell(keys, "trades", series.result.rows),
    plainCell(keys, "samples", train + validation + test),
    plainCell(keys, "zeroReturns", profile.zeroReturns),
  ];
}

export async function mainTable(study: Study<Settings>): Promise<TableContent> {
  const stocks = await stocksOf(study);
  const cells = await forEachStock(study, (stock) => stockCells(study, stock));
  const scores = cells.filter(({ metric }) => metric === "r2");
  return {
    cells: [
      ...cells,
      ...winCells(cells),
      ...groupMeans(stocks, scores, publishedGroupR2),
      ...stocks.flatMap(profileCells),
    ],
    metrics: {
      r2Untrimmed: { label: "R², untrimmed", digits: 4 },
      trainMse: { label: "training MSE", digits: 4 },
      r2Mean: { label: "mean R² of the group", digits: 4 },
      wins: { label: "wins", format: "count" },
      instruments: { label: "of instruments", format: "count" },
      winShare: { label: "share won", format: "percent", digits: 0 },
      spreadTicks: { label: "mean spread, ticks", digits: 2 },
      samples: { label: "samples", format: "count" },
      zeroReturns: { label: "returns that are 0", format: "percent", digits: 1 },
    },
    figures: dotFigure(cells, "r2"),
    notes: [
      "Each instrument is fitted alone on the first half of its samples, and scored on the second. Errors are in units of the training targets' variance.",
      ...(study.settings.trim === "off"
        ? []
        : ["The trim removes test outcomes too. The untrimmed R² is of models fitted and scored on every trade."]),
      "A win is a lead that shows in four decimals, whatever its interval.",
      "An instrument is large-tick if the mean spread that its trades meet is under 1.5 ticks.",
    ],
  };
}
