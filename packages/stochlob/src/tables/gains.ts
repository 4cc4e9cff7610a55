// The paper's comparison: the better heavy-tailed variant against each rival, with both picked on one split's scores.
import {
  againstAll,
  marginCells,
  scoreCells,
  type Cell,
  type Contest,
  type FinishedJob,
  type MetricStyle,
} from "@lob-papers/lob-study";
import type { OurStudy } from "../contests.js";
import { baselineNames, heavyTailedNames } from "../models.js";

export const F1 = { metrics: ["macroF1" as const] };

/** For each kind of rival, the models among which it is the best. */
export const rivals = {
  gaussian: ["stochlob-gaussian"],
  "cross-entropy": ["stochlob-ce"],
  "best-baseline": baselineNames,
  "known-move": ["known-move"],
};

export const gainStyles: Record<string, MetricStyle> = { gain: { label: "heavy-tailed variant's gain in macro F1" } };

export const CHOICE_NOTE =
  "A gain is the macro F1 of the better heavy-tailed variant less its rival's. That variant and the best baseline are chosen on validation windows, and are named beside the row.";

/** For a margin that shares its row with a score, whose flags it would repeat. */
export const unflagged = (cell: Cell): Cell => ({ ...cell, flags: undefined });

export function onValidation(study: OurStudy, contest: Contest, subsets?: FinishedJob): Promise<Cell[]> {
  return scoreCells(study, contest, { ...F1, split: "validation", subsets });
}

/** Of `names`, the one whose cell for a turbulence score is highest. A tie goes to the first. */
export function bestOf(scores: Cell[], names: string[], score?: Cell["keys"][string]): string | undefined {
  const own = scores.filter(
    ({ keys, metric, value }) =>
      metric === "macroF1" && value !== null && keys.score === score && names.includes(String(keys.model)),
  );
  return own.sort((a, b) => b.value! - a.value!)[0]?.keys.model as string | undefined;
}

/** Both heavy-tailed variants against every other row. */
export function duels(study: OurStudy, contest: Contest, subsets?: FinishedJob | "half"): Promise<Cell[]> {
  const pairs = heavyTailedNames.flatMap((name) => againstAll(contest, name));
  return marginCells(study, contest, pairs, { ...F1, subsets });
}

/** The duels between those that `scores` rank first. A choice among fewer than all can bear no verdict. */
export function gainCells(margins: Cell[], scores: Cell[], candidates: Record<string, string[]> = rivals): Cell[] {
  return margins.flatMap((cell) => {
    const { model, rival, ...keys } = cell.keys;
    const best = (names: string[]): string | undefined => bestOf(scores, names, keys.score);
    const [against, names] = Object.entries(candidates).find(([, own]) => best(own) === rival) ?? [];
    if (model !== best(heavyTailedNames) || !against) return [];
    const absent = [...heavyTailedNames, ...names!].filter((name) => !best([name]));
    const limits = [...(cell.limits ?? []), ...absent.map((name) => `${name} did not run`)];
    const flags = [`${model} against ${rival}`, ...(cell.flags ?? [])];
    return [{ ...cell, keys: { ...keys, against }, metric: "gain", flags, ...(limits.length > 0 && { limits }) }];
  });
}
