import { formatCount, sum, type MetricName } from "@lob-papers/lob-core";
import { fromEach, type Contest } from "../contest.js";
import { capitalised, describeKeys } from "../model.js";
import type { TableContent } from "../paper.js";
import type { Published } from "../published.js";
import type { Study } from "../study.js";
import { scoreCells } from "./estimates.js";
import { dotFigure } from "./figures.js";

export const CLASS_METRICS: MetricName[] = [
  "accuracy",
  "weightedPrecision",
  "weightedF1",
  "macroF1",
  "mcc",
  "signAccuracy",
];

/** The windows in each split, and the test labels' shares. */
export function describeSamples({ keys, dataset, output }: Contest): string {
  const { shape, windows, outputs } = dataset.result;
  const counts = Object.entries(windows).flatMap(([split, count]) =>
    count > 0 ? [`${formatCount(count)} ${split}`] : [],
  );
  const { classCounts } = outputs[shape.outputNames.indexOf(output)]!;
  const shares = classCounts?.map(
    (count, index) => `${((100 * count) / sum(classCounts)).toFixed(1)}% ${shape.classes![index]}`,
  );
  const name = capitalised(describeKeys(keys));
  return `${name}: ${counts.join(", ")} windows${shares ? `; the test labels are ${shares.join(", ")}` : ""}.`;
}

export interface ClassificationOptions {
  /** What the figure shows. */
  headline: MetricName;
  metrics?: MetricName[];
  published?: Published;
}

/** Test scores of every row of every contest. Give each contest the `rules` among its models. */
export async function classificationTable(
  study: Study<unknown>,
  contests: Contest[],
  { headline, metrics = CLASS_METRICS, published }: ClassificationOptions,
): Promise<TableContent> {
  const cells = await fromEach(study, contests, (contest) => scoreCells(study, contest, { metrics, published }));
  return { cells, notes: contests.map(describeSamples), figures: dotFigure(cells, headline) };
}
