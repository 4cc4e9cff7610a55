// What each flaw adds to one model's corrected result, switched on alone.
import { plainCell, type Cell, type Contest, type Row } from "@lob-papers/lob-study";
import { cutoffKinds, type CutoffKind } from "./cutoffs.js";
import type { Desk } from "./desk.js";
import { flawsOf, type Flaw, type Mode } from "./flaws.js";
import { tradingFlags } from "./league.js";
import { performanceOf, type Outcome } from "./performance.js";

export const RELEASED_TRAINING = "released-training";

interface Variation {
  name: string;
  training: Mode;
  flaws: Flaw[];
}

type Run = Record<"cagr" | "sharpe" | "drawdown" | "excess", number> & { outcome: Outcome };

/** `contest` was trained in the study's mode. The model is trained once more, in the other. */
export async function flawCells(desk: Desk, contest: Contest, row: Row): Promise<Cell[]> {
  const { mode } = desk.study.settings;
  const other = await desk.train(mode === "corrected" ? "as-released" : "corrected", [
    { ...row.model, auxiliary: true },
  ]);
  // Differences are taken seed by seed.
  if (other.rows[0]!.runs.length !== row.runs.length) return [];

  const all = flawsOf("as-released");
  const variations: Variation[] = [
    { name: "none", training: "corrected", flaws: [] },
    ...all.map((flaw): Variation => ({ name: flaw, training: "corrected", flaws: [flaw] })),
    { name: RELEASED_TRAINING, training: "as-released", flaws: [] },
    { name: "all", training: "as-released", flaws: all },
  ];
  const measure = async ({ training, flaws }: Variation): Promise<((kind: CutoffKind) => Run[]) | null> => {
    const [arena, own] = training === mode ? [contest, row] : [other, other.rows[0]!];
    const [trading, { equalWeight }] = await Promise.all([
      desk.trade(arena, own, flaws, { tuningFlaws: flaws === all ? all : [] }),
      desk.describe(flaws),
    ]);
    const omitsDayOne = flaws.includes("no-day-one");
    const market = performanceOf(equalWeight.returns, omitsDayOne).cagr;
    const runOf = (outcome: Outcome): Run => {
      const performance = performanceOf(outcome.returns, omitsDayOne);
      return { ...performance, excess: performance.cagr - market, outcome };
    };
    return trading && ((kind) => trading[kind].outcomes.map(runOf));
  };
  const measured = await Promise.all(variations.map(measure));
  const corrected = measured[0];
  if (!corrected) return [];

  return cutoffKinds.flatMap((cutoffs) => {
    const base = corrected(cutoffs);
    return variations.slice(1).flatMap(({ name }, place) => {
      const runs = measured[place + 1]?.(cutoffs) ?? [];
      const isMoot = name === "other-features" && !desk.hasBooks;
      const flags = [...tradingFlags(runs.map(({ outcome }) => outcome)), ...(isMoot ? ["no books"] : [])];
      return (["cagr", "excess", "sharpe", "drawdown"] as const).map((metric) => {
        const added = runs.map((run, seed) => run[metric] - base[seed]![metric]);
        return plainCell({ cutoffs, model: row.model.name, flaw: name }, `${metric}Added`, added, {
          flags,
          limits: row.limits,
        });
      });
    });
  });
}
