import { groupBy } from "@lob-papers/lob-core";
import {
  againstAll,
  describeSamples,
  fromEach,
  frozenContest,
  layerOf,
  marginCells,
  NO_LATER_DATA,
  readBooks,
  readLater,
  scoreCells,
  unlessAll,
  type Cell,
  type Contest,
  type Figure,
  type Scope,
  type TableContent,
} from "@lob-papers/lob-study";
import { mainContests, type TensorStudy } from "../contests.js";

const metrics: Scope["metrics"] = ["weightedF1", "signAccuracy"];

async function scoresAndMargins(study: TensorStudy, contest: Contest, subsets?: "half"): Promise<Cell[]> {
  const parts = await Promise.all([
    scoreCells(study, contest, { metrics, subsets }),
    marginCells(study, contest, againstAll(contest, "tensorlob"), { metrics: ["weightedF1"], subsets }),
  ]);
  return parts.flat();
}

function byDayFigure(cells: Cell[]): Figure[] {
  const shown = cells.filter(({ metric, value }) => metric === "weightedF1" && value !== null);
  if (new Set(shown.map(({ keys }) => keys.day)).size < 2) return [];
  const panels = Array.from(
    groupBy(shown, ({ keys }) => keys.horizon),
    ([horizon, own]) => ({
      title: `horizon ${horizon}`,
      x: { label: "day" },
      y: { label: "weighted F1" },
      layers: Array.from(
        groupBy(own, ({ keys }) => String(keys.model)),
        ([model, days]) => {
          const layer = layerOf(
            "line",
            model,
            days,
            days.map(({ keys }) => String(keys.day)),
          );
          return model === "tensorlob" ? layer : { ...layer, low: undefined, high: undefined };
        },
      ),
    }),
  );
  return [{ id: "by-day", title: "Weighted F1 by test day, with TensorLOB's 95% band", panels }];
}

export async function decayTable(study: TensorStudy): Promise<TableContent> {
  const later = study.laterData && (await readLater(study, await readBooks(study)));
  const contests = await mainContests(study);
  const stretch = unlessAll(study.settings.scoredStretch);
  const frozen = later
    ? await study.surviving(contests.map((contest) => frozenContest(study, contest, later, { stretch })))
    : [];
  const by = (subsets: "day" | "instrument"): Promise<Cell[]> =>
    fromEach(study, contests, (contest) => scoreCells(study, contest, { metrics, subsets }));
  const [afterwards, byDay, byInstrument] = await Promise.all([
    fromEach(study, later ? frozen : contests, (contest) =>
      scoresAndMargins(study, contest, later ? undefined : "half"),
    ),
    by("day"),
    by("instrument"),
  ]);
  return {
    cells: [...afterwards, ...byDay, ...byInstrument],
    figures: byDayFigure(byDay),
    notes: [
      "The models, scalers and bands are those of the main table, frozen.",
      ...(later ? frozen.map(describeSamples) : [`The test period's halves are compared, because ${NO_LATER_DATA}.`]),
    ],
  };
}
