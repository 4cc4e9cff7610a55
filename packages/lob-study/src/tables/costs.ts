// What forecasts earn once they have waited out a latency, crossed the spread and paid a fee.
import { FEWEST_TRADES } from "@lob-papers/lob-core";
import { z } from "zod";
import { isSupplied } from "../books.js";
import { estimatedCell, plainCell } from "../cells.js";
import { forecastInputs, fromEach, hasRun, type Contest } from "../contest.js";
import { describeKeys, keysOf } from "../model.js";
import { skipped, type TableContent } from "../paper.js";
import type { Cell, MetricStyle } from "../results.js";
import { sharedTask, type SeriesJob, type Study } from "../study.js";
import type { TradeSettings, Trading } from "../tasks/trade.js";
import { dotFigure } from "./figures.js";

/** To spread into a paper's own settings. */
export const costSettings = {
  /** On each side of a trade. */
  feeBps: z.number().min(-100).max(1000).default(0),
  /** In milliseconds, or in rows where the data has no times. */
  latency: z.number().min(0).max(3_600_000).default(0),
  /** In rows. By default the horizon. */
  hold: z.int().min(1).optional(),
};

export type CostSettings = z.output<z.ZodObject<typeof costSettings>>;

export interface CostOptions {
  /** The model whose grid of fee by latency is shown. By default each contest's first. */
  focus?: string;
  /** Rows from a window's last row to the one at which its inputs are all known. */
  signalDelay?: number;
  /** What the data lacks, should it have no prices. */
  withoutPrices?: string;
}

const GRID = { fees: [0, 0.5, 1, 2, 5], milliseconds: [0, 10, 100, 1000], rows: [0, 1, 2, 5] };
const including = (values: number[], value: number): number[] => [...new Set([...values, value])].sort((a, b) => a - b);
const isTimed = ({ dataset }: Contest): boolean => !isSupplied(dataset.series);

/** Why no verdict may rest on runs that made so many trades each, if none may. */
export const tradeLimits = (trades: number[]): string[] =>
  Math.min(...trades) < FEWEST_TRADES ? [`under ${FEWEST_TRADES} trades`] : [];

/** `unit` is that of the latency. */
export function describeCosts({ feeBps, latency, hold }: CostSettings, unit: "ms" | "rows"): string {
  const fee = feeBps === 0 ? "spread only" : `the spread and a fee of ${feeBps} bps a side`;
  return `Costs: ${fee}. Latency: ${latency} ${unit}. Hold: ${hold === undefined ? "the horizon" : `${hold} rows`}.`;
}

/** The key of the job that reads the raw quotes again, for each row's fill after each latency. `loadFills` opens it. */
export async function findFills(study: Study<unknown>, { key, data }: SeriesJob, latencies: number[]): Promise<string> {
  const job = { label: "find the fills", task: sharedTask("trade", "fills"), settings: latencies, data };
  return (await study.runner.run({ ...job, inputs: { series: key } })).key;
}

async function costCells(
  study: Study<CostSettings>,
  contest: Contest,
  { focus, signalDelay = 0 }: CostOptions,
): Promise<Cell[]> {
  const { dataset, output } = contest;
  const {
    feeBps,
    latency,
    hold = dataset.result.outputs[dataset.result.shape.outputNames.indexOf(output)]!.reach,
  } = study.settings;
  const latencies = including(isTimed(contest) ? GRID.milliseconds : GRID.rows, latency);
  const rows = contest.rows.filter(hasRun);
  const { inputs, names } = forecastInputs(rows);
  if (isTimed(contest)) inputs.fills = await findFills(study, dataset.series, latencies);
  const { result } = await study.runner.run<Trading[]>({
    label: `trade ${describeKeys(contest.keys)}`,
    task: sharedTask("trade", "trade"),
    settings: {
      output,
      rows: names,
      hold: Math.max(1, hold),
      signalDelay,
      feeBps,
      latency,
      latencies,
    } satisfies TradeSettings,
    inputs: { ...inputs, dataset: dataset.key },
  });

  const shown = rows.find(({ model }) => model.name === focus) ?? rows[0];
  return contest.rows.flatMap((row) => {
    const keys = { ...keysOf(row.model), ...contest.keys };
    const found = result[rows.indexOf(row)];
    if (!found) return [plainCell(keys, "trades", null, row), plainCell(keys, "netBps", null, row)];
    const { trades, ...others } = found.estimates;
    const more = { flags: row.flags, limits: [...row.limits, ...tradeLimits(trades!.seeds)] };
    const grid = (row === shown ? latencies : []).flatMap((wait, which) =>
      including(GRID.fees, feeBps).map((fee) =>
        plainCell({ ...keys, latency: wait }, `netBpsAtFee${fee}`, (found.afterSpread[which] ?? NaN) - 2 * fee),
      ),
    );
    return [
      plainCell(keys, "trades", trades!.seeds, more),
      ...Object.entries(others).map(([metric, { estimate, seeds }]) =>
        estimatedCell(keys, metric, estimate, { ...more, seeds }),
      ),
      ...grid,
    ];
  });
}

/** Cells `trades`, `grossBps`, `netBps`, `breakEvenFeeBps` and `coverShare` for every row, and one model's grid. */
export async function costTable(
  study: Study<CostSettings>,
  contests: Contest[],
  options: CostOptions = {},
): Promise<TableContent> {
  if (contests.some((contest) => !isTimed(contest) && !contest.dataset.result.hasQuotes))
    return skipped(options.withoutPrices ?? "This data has no prices to trade at.");
  const cells = await fromEach(study, contests, (contest) => costCells(study, contest, options));
  const metrics = including(GRID.fees, study.settings.feeBps).map((fee): [string, MetricStyle] => [
    `netBpsAtFee${fee}`,
    { label: `net bps at a fee of ${fee}`, digits: 2 },
  ]);
  const unit = contests.every(isTimed) ? "ms" : "rows";
  return {
    cells,
    metrics: Object.fromEntries(metrics),
    figures: dotFigure(cells, "netBps", "model", 0),
    notes: [
      describeCosts(study.settings, unit),
      "An instrument holds one position at a time, which opens and closes across the spread at the first quote after the order arrives. Signals below a threshold, chosen on validation, are passed over.",
      `Gross is from mid to mid, and so is also the break-even cost of a round trip. The grid's latency is in ${unit}.`,
      ...(unit === "rows"
        ? ["This data's rows are its only quotes, so even without latency a trade misses the first row's move."]
        : []),
    ],
  };
}
