import { groupBy } from "@lob-papers/lob-core";
import {
  describeKeys,
  keysOf,
  layerOf,
  plainCell,
  rankOnValidation,
  runContest,
  validationScore,
  skipped,
  type Cell,
  type Contest,
  type Panel,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { auxiliary, chosenModels } from "../models.js";
import type { Settings } from "../settings.js";
import { byTarget, r2Cells } from "./cells.js";
import { datasetOf, forEachStock, ifEnough } from "./stocks.js";

const PAPERS_CHOICE = 20;

function choiceCells({ rows, keys, output }: Contest, scores: Cell[]): Cell[] {
  const validation = rows.map((row) =>
    plainCell({ ...keysOf(row.model), ...keys }, "r2Validation", validationScore(row, output, "r2")),
  );
  const choices = Array.from(groupBy(rows, ({ model }) => model.name)).flatMap(([model, orders]) => {
    const tested = scores.filter(
      (cell) => cell.keys.model === model && cell.keys.target === output && cell.value !== null,
    );
    const lags = rankOnValidation(orders, output, "r2")[0]?.model.keys!.lags;
    const chosen = tested.find((cell) => cell.keys.lags === lags);
    if (!chosen) return [];
    const best = tested.reduce((leader, cell) => (cell.value! > leader.value! ? cell : leader));
    const own = { model, ...keys };
    return [
      plainCell(own, "lagsOnValidation", Number(lags)),
      { ...chosen, keys: own, metric: "r2AtChoice" },
      plainCell(own, "lagsOnTest", Number(best.keys.lags), { published: PAPERS_CHOICE }),
      plainCell(own, "r2AtBest", best.value),
    ];
  });
  return [...validation, ...choices];
}

export async function lagsTable(study: Study<Settings>): Promise<TableContent> {
  const orders = study.settings.lagOrders.toSorted((a, b) => a - b);
  const models = orders
    .flatMap((lags) =>
      chosenModels(study.settings, { lags, holdOut: true }).map((model) => auxiliary({ ...model, keys: { lags } })),
    )
    .filter(({ name }) => name !== "one-lag");
  if (models.length === 0) return skipped("It needs var, network or multi-lag, which --models leaves out.");

  const cells = await forEachStock(study, async (stock) => {
    const lags = orders.at(-1)!;
    const dataset = await ifEnough(study, `${stock.instrument} at ${lags} lags`, datasetOf(study, stock, { lags }));
    if (!dataset) return [];
    const byName = [...groupBy(models, ({ name }) => name).values()].flat();
    const contest = await runContest(study, dataset, byName, { keys: stock.dataset.keys });
    const scores = await r2Cells(study, contest);
    return [...scores, ...byTarget(contest).flatMap((own) => choiceCells(own, scores))];
  });
  const isChoice = ({ keys }: Cell): boolean => !("lags" in keys);
  const panels = Array.from(
    groupBy(
      cells.filter(({ metric }) => metric === "r2"),
      ({ keys }) => describeKeys({ instrument: keys.instrument!, target: keys.target! }),
    ),
    ([title, own]): Panel => ({
      title,
      x: { label: "lags", scale: "log" },
      y: { label: "test R²" },
      layers: Array.from(
        groupBy(own, ({ keys }) => String(keys.model)),
        ([name, line]) => layerOf("line", name, line, orders),
      ),
    }),
  );
  return {
    cells: [...cells.filter(isChoice), ...cells.filter((cell) => !isChoice(cell))],
    metrics: {
      lagsOnValidation: { label: "lags chosen on validation", format: "count" },
      r2AtChoice: { label: "its test R²", digits: 4 },
      lagsOnTest: { label: "lags chosen on test", format: "count" },
      r2AtBest: { label: "its test R², flattered", digits: 4 },
      r2Validation: { label: "validation R²", digits: 4 },
    },
    figures: panels.length > 0 ? [{ id: "orders", title: "Test R² by lag order, with 95% intervals", panels }] : [],
    notes: [
      `Every order is fitted and scored on the same samples, those that have ${orders.at(-1)} lags. The last tenth of the training half validates, and no model here is fitted to it.`,
      "The paper chose 20 lags by test R². With one lag, multi-lag is one-lag.",
    ],
  };
}
