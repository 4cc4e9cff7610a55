import {
  describeKeys,
  hasRun,
  numbered,
  type Figure,
  type MetricStyle,
  type Run,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { publishedResidual } from "../published.js";
import type { Settings } from "../settings.js";
import type { PhiSettings, Projection } from "../tasks/residuals.js";
import { cellsOf, groupMeans } from "./cells.js";
import { inSampleOf, mainContest } from "./main.js";
import { forEachStock, ownTask, stocksOf } from "./stocks.js";

const LABELS = {
  r2Phi: "R² of φ",
  correlationBefore: "correlation before φ",
  correlationAfter: "correlation after φ",
  absoluteBefore: "of absolute residuals, before",
  absoluteAfter: "of absolute residuals, after",
};

/** `runs` are one model's seeds. */
export async function projectionOf(
  study: Study<Settings>,
  runs: Run[],
  { phiBins, phiHalf } = study.settings,
): Promise<Projection> {
  const { fit, dataset } = runs[0]!;
  const inSample = await Promise.all(runs.map((run) => inSampleOf(study, run.fit)));
  const { result } = await study.runner.run<Projection>({
    label: `project the residuals of ${describeKeys({ model: fit.model.name, ...dataset.keys })}`,
    task: ownTask("residuals", "residuals"),
    settings: { phiBins, phiHalf } satisfies PhiSettings,
    inputs: {
      dataset: dataset.key,
      ...numbered("run", runs),
      ...numbered("inSample", inSample),
    },
  });
  return result;
}

export async function residualsTable(study: Study<Settings>): Promise<TableContent> {
  const stocks = await stocksOf(study);
  const found = await forEachStock(study, async (stock) => {
    const rows = (await mainContest(study, stock)).rows.filter(hasRun);
    const models = await study.surviving(rows.map(async (row) => ({ row, ...(await projectionOf(study, row.runs)) })));
    return models.length > 0 ? [{ instrument: stock.instrument, models }] : [];
  });
  const cells = found
    .flatMap(({ instrument, models }) =>
      models.flatMap(({ row, estimates }) => cellsOf({ instrument, model: row.model.name }, estimates, row)),
    )
    .map((cell) => ({ ...cell, published: publishedResidual(cell.keys, cell.metric) ?? null }));
  const figure: Figure = {
    id: "phi",
    title: "φ: the mean return residual, by the same trade's volume residual",
    panels: found.map(({ instrument, models }) => ({
      title: instrument,
      x: { label: "volume residual" },
      y: { label: "return residual" },
      layers: models.map(({ row, phi }) => ({ mark: "line", name: row.model.name, ...phi })),
    })),
  };
  const styles = Object.entries(LABELS).flatMap(([metric, label]): [string, MetricStyle][] => [
    [metric, { label }],
    [`${metric}Mean`, { label: `group mean: ${label}` }],
  ]);
  return {
    cells: [...cells, ...groupMeans(stocks, cells, publishedResidual)],
    metrics: Object.fromEntries(styles),
    figures: found.length > 0 ? [figure] : [],
    notes: [
      `φ is the mean return residual in up to ${study.settings.phiBins} quantile bins of the volume residual, fitted on the ${study.settings.phiHalf} half and scored on the test half. It describes a trade's own impact, and is not a forecast.`,
      "The correlations are with the volume residual: of the return residual before, and of what φ leaves of it after. The figure shows the network's first seed.",
    ],
  };
}
