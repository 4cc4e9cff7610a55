import { groupBy, type MetricName } from "@lob-papers/lob-core";
import {
  CLASS_METRICS,
  confidenceSetCells,
  describeCosts,
  describeSamples,
  dotFigure,
  estimatedCell,
  findFills,
  forecastInputs,
  fromEach,
  hasRun,
  isSupplied,
  keysOf,
  plainCell,
  scoreCells,
  tradeLimits,
  type Cell,
  type TableContent,
  type Trading,
} from "@lob-papers/lob-study";
import { groundOf, taskIn, walksOf, type CompareStudy, type Field, type Walk } from "./contests.js";
import { describeConditions } from "./notes.js";
import type { TradingSettings } from "./trading.js";

const hasPrices = ({ dataset }: Walk): boolean => dataset.result.hasQuotes;

async function earningsCells(study: CompareStudy, walk: Walk): Promise<Cell[]> {
  const { dataset, keys } = walk;
  const { series } = dataset;
  const { feeBps, latency, hold = dataset.result.outputs[0]!.reach } = study.settings;
  const rows = walk.rows.filter(hasRun);
  const { inputs, names } = forecastInputs(rows);
  if (!isSupplied(series)) inputs.fills = await findFills(study, series, [latency]);
  const { result } = await study.runner.run<Trading["estimates"][]>({
    label: `trade horizon ${keys.horizon}`,
    task: taskIn("trading", "tradeFolds"),
    settings: { rows: names, hold, feeBps, latency } satisfies TradingSettings,
    inputs: { ...inputs, dataset: dataset.key },
  });
  return rows.flatMap((row, place) => {
    const { trades, netBps } = result[place]!;
    const own = { ...keysOf(row.model), ...keys };
    const limits = [...row.limits, ...tradeLimits(trades!.seeds)];
    return [
      estimatedCell(own, "netBps", netBps!.estimate, { ...row, limits, seeds: netBps!.seeds }),
      plainCell(own, "trades", trades!.seeds, row),
    ];
  });
}

/** The best row first. Equal scores share a rank, and a row without a score has none. */
function ranked(cells: Cell[], metric: MetricName): Cell[] {
  const leads = cells.filter((cell) => cell.metric === metric);
  const byModel = groupBy(cells, ({ keys }) => keys.model);
  const score = ({ value }: Cell): number => value ?? -Number.MAX_VALUE;
  return leads
    .toSorted((a, b) => score(b) - score(a))
    .flatMap((lead) => {
      const rank = lead.value === null ? null : 1 + leads.filter((other) => score(other) > score(lead)).length;
      return [plainCell(lead.keys, "rank", rank, lead), ...byModel.get(lead.keys.model)!];
    });
}

async function rankingAt(study: CompareStudy, walk: Walk): Promise<Cell[]> {
  const { metric } = study.settings;
  const parts = await study.surviving([
    scoreCells(study, walk, { metrics: [...new Set<MetricName>([metric, "signAccuracy"])] }),
    confidenceSetCells(study, walk, metric),
    ...(hasPrices(walk) ? [earningsCells(study, walk)] : []),
  ]);
  const times = walk.rows.map((row) =>
    plainCell({ ...keysOf(row.model), ...walk.keys }, "trainSeconds", walk.trainSeconds.get(row) ?? null, row),
  );
  return ranked([...parts.flat(), ...times], metric);
}

export async function rankingTable(study: CompareStudy, field: Field): Promise<TableContent> {
  const [ground, walks] = await Promise.all([groundOf(study), walksOf(study, field)]);
  const { settings } = study;
  const cells = await fromEach(study, walks, (walk) => rankingAt(study, walk));
  const costs = `${describeCosts(settings, isSupplied(ground.series) ? "rows" : "ms")} Each fold chooses its threshold for trading on its own validation windows.`;
  return {
    cells,
    metrics: {
      rank: { label: "rank", format: "count" },
      trainSeconds: { label: "training, s", format: "significant" },
    },
    figures: [...dotFigure(cells, settings.metric), ...dotFigure(cells, "netBps", "model", 0)],
    notes: [
      "Scores are over all folds' test windows together. The data does not order the rows that are in the confidence set. Training time is one seed's over all folds, without any search.",
      ...describeConditions(settings, ground, field),
      walks.every(hasPrices) ? costs : "This data has no prices to trade at.",
      ...walks.map(describeSamples),
    ],
  };
}

export async function foldsTable(study: CompareStudy, field: Field): Promise<TableContent> {
  const walks = await walksOf(study, field);
  const metrics = [study.settings.metric];
  const cells = await fromEach(study, walks, (walk) => scoreCells(study, walk, { metrics, subsets: walk.dataset }));
  return { cells, notes: walks.flatMap(({ folds }) => folds.map(describeSamples)) };
}

export async function scoresTable(study: CompareStudy, field: Field): Promise<TableContent> {
  const walks = await walksOf(study, field);
  const cells = await fromEach(study, walks, (walk) => scoreCells(study, walk, { metrics: CLASS_METRICS }));
  return { cells, notes: ["Scores are over all folds' test windows together."] };
}
