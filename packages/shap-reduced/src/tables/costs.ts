import {
  costTable,
  describeKeys,
  hasRun,
  keysOf,
  numbered,
  type Cell,
  type Contest,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import type { Settings } from "../settings.js";
import type { SeededEstimate } from "../tasks/estimates.js";
import { cellsOf } from "./cells.js";
import { untrimmedContest } from "./main.js";
import { fittedOf, forEachStock, ownTask } from "./stocks.js";

async function impactCells(study: Study<Settings>, { dataset, rows, keys }: Contest): Promise<Cell[]> {
  const cells = rows.filter(hasRun).map(async (row) => {
    const own = { ...keysOf(row.model), ...keys, target: "return" };
    const { result } = await study.runner.run<Record<string, SeededEstimate>>({
      label: `split the returns of ${describeKeys(own)}`,
      task: ownTask("impact", "impact"),
      settings: fittedOf(dataset).scales.return,
      inputs: {
        series: dataset.series.key,
        dataset: dataset.key,
        ...numbered("run", row.runs),
      },
    });
    return cellsOf(own, result, row);
  });
  return (await study.surviving(cells)).flat();
}

export async function costsTable(study: Study<Settings>): Promise<TableContent> {
  // A trader cannot skip the trades that turn out extreme, nor hold a position overnight.
  const contests = await forEachStock(study, async (stock) => [await untrimmedContest(study, stock, "apart")]);
  const [trading, ...impacts] = await Promise.all([
    costTable(study, contests, { focus: "one-lag", signalDelay: 1 }),
    ...contests.map((contest) => impactCells(study, contest)),
  ]);
  return {
    ...trading,
    cells: [...trading.cells, ...impacts.flat()],
    metrics: {
      ...trading.metrics,
      impactShare: { label: "instant impact's share of the forecast move", format: "percent", digits: 0 },
      r2Impact: { label: "R² from instant impact", digits: 4 },
      r2Rest: { label: "R² from the rest", digits: 4 },
      impactBps: { label: "gross from instant impact, bps" },
      restBps: { label: "gross from the rest, bps" },
      overHalfSpread: { label: "forecasts above half the spread", format: "percent", digits: 2 },
    },
    notes: [
      "The return forecast of the untrimmed models is traded. Its last input is known only as the forecast trade arrives, so the order is sent after that trade's last print. A row is a trade, and the horizon is one.",
      ...trading.notes,
      "A trade's instant impact is the mid's move from just before it to just after it, which nobody else can earn. R² is divided as the forecast's covariance with the return is. The gross returns follow every forecast's sign, from mid to mid.",
    ],
  };
}
