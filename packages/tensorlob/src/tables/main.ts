import { classificationTable, describeBooks, readBooks, type TableContent } from "@lob-papers/lob-study";
import { mainContests, type TensorStudy } from "../contests.js";
import { publishedScore } from "../published.js";

export async function mainTable(study: TensorStudy): Promise<TableContent> {
  const contests = await mainContests(study);
  const table = await classificationTable(study, contests, { headline: "weightedF1", published: publishedScore });
  return { ...table, notes: [describeBooks(study, await readBooks(study)), ...table.notes] };
}
