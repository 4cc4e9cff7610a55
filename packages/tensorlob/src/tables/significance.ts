import { logSpreadRatio } from "@lob-papers/lob-core";
import {
  againstAll,
  CLASS_METRICS,
  confidenceSetCells,
  dotFigure,
  estimatedCell,
  fromEach,
  marginCells,
  plainCell,
  scoreCells,
  type Cell,
  type Contest,
  type TableContent,
} from "@lob-papers/lob-study";
import { mainContests, type TensorStudy } from "../contests.js";
import { publishedF1Sd } from "../published.js";
import { BASELINES } from "../settings.js";

const F1 = "weightedF1";

/** A rival's one bad seed can make a margin. Dropping it favours the rival, so this is a bound and no test. */
async function marginsWithoutWorstSeed(study: TensorStudy, contest: Contest, scores: Cell[]): Promise<Cell[]> {
  const pairs = againstAll(contest, "tensorlob")
    .filter(({ rival }) => rival.runs.length > 1)
    .map(({ row, rival }) => {
      const seeds = scores.find(({ keys }) => keys.model === rival.model.name)!.seeds as number[];
      return { row, rival: { ...rival, runs: rival.runs.toSpliced(seeds.indexOf(Math.min(...seeds)), 1) } };
    });
  const cells = await marginCells(study, contest, pairs, { metrics: [F1] });
  return cells.map((cell) => ({ ...cell, p: undefined, metric: "marginWithoutWorstSeed" }));
}

async function cellsAt(study: TensorStudy, contest: Contest): Promise<{ cells: Cell[]; scores: Cell[] }> {
  const [all, margins, set] = await Promise.all([
    scoreCells(study, contest, { metrics: CLASS_METRICS }),
    marginCells(study, contest, againstAll(contest, "tensorlob"), { metrics: [F1, "weightedPrecision"] }),
    confidenceSetCells(study, contest, F1),
  ]);
  const scores = all.filter(({ metric }) => metric === F1);
  const spreads = scores.flatMap(({ keys, value, sd }) =>
    value === null ? [] : [plainCell(keys, "seedSd", sd, { published: publishedF1Sd(keys) })],
  );
  return {
    cells: [...margins, ...(await marginsWithoutWorstSeed(study, contest, scores)), ...set, ...spreads],
    scores,
  };
}

/** Three seeds say little of a spread, so its log is averaged over the horizons, and over the baselines. */
function spreadCells(scores: Cell[], horizons: number[]): Cell[] {
  const seeded: string[] = BASELINES.filter((name) => name !== "xgboost");
  const own = scores.filter(({ keys }) => keys.model === "tensorlob");
  const rivals = scores.filter(({ keys }) => seeded.includes(String(keys.model)));
  if (own.length === 0 || rivals.length === 0) return [];
  const seedsOf = (cells: Cell[]): number[][] => cells.map(({ seeds }) => seeds.filter((value) => value !== null));
  const missing = seeded.filter((name) => rivals.filter(({ keys }) => keys.model === name).length < horizons.length);
  const limits = [
    ...[...own, ...rivals].flatMap((cell) => cell.limits?.filter((limit) => !limit.includes("blocks")) ?? []),
    ...(missing.length > 0 ? [`no result for ${missing.join(", ")}`] : []),
  ];
  const keys = { model: "tensorlob", against: "the baselines" };
  return [estimatedCell(keys, "logSeedSdRatio", logSpreadRatio(seedsOf(own), seedsOf(rivals)), { limits })];
}

export async function significanceTable(study: TensorStudy): Promise<TableContent> {
  const parts = await fromEach(study, await mainContests(study), async (contest) => [await cellsAt(study, contest)]);
  const scores = parts.flatMap((part) => part.scores);
  const cells = [...parts.flatMap((part) => part.cells), ...spreadCells(scores, study.settings.horizons)];
  return {
    cells,
    figures: dotFigure(cells, `${F1}Margin`, "rival", 0),
    metrics: {
      marginWithoutWorstSeed: { label: "F1 margin without the rival's worst seed" },
      seedSd: { label: "sd of weighted F1 over seeds", digits: 4 },
      logSeedSdRatio: { label: "log of the ratio of sds over seeds", digits: 2 },
    },
    notes: [
      "Margins are TensorLOB less its rival, paired on the test windows. The confidence set is by weighted F1, at each horizon.",
      "The ratio of sds is of geometric means over horizons and baselines, without rows whose seeds all score the same.",
    ],
  };
}
