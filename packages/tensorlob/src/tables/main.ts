import { classificationTable, type TableContent } from "@lob-papers/lob-study";
import { mainContests, readSeries, type TensorStudy } from "../contests.js";
import { publishedScore } from "../published.js";

export async function mainTable(study: TensorStudy): Promise<TableContent> {
  const { window, eventsPerRow } = study.settings;
  const contests = await mainContests(study);
  const table = await classificationTable(study, contests, { headline: "weightedF1", published: publishedScore });
  const { levels, instruments } = (await readSeries(study)).result;
  const layout = `Horizons count events. A window is ${window} books of ${levels} level(s), one for every ${eventsPerRow} event(s), of ${instruments.join(", ")}.`;
  return { ...table, notes: [layout, ...table.notes] };
}
