// The paper's numbers on BTC, as its review reports them.
import type { Keys, Period } from "@lob-papers/lob-study";

/** Test macro-F1 by horizon. The review gives only the best heavy-tailed variant and the best rival at most. */
const MAIN: Record<string, Record<string, number>> = {
  "stochlob-jump": { 10: 0.6866, 50: 0.6044 },
  "stochlob-stable": { 20: 0.6275, 100: 0.5663 },
  ofsatnet: { 10: 0.6811 },
  linvar: { 20: 0.6231, 50: 0.5998, 100: 0.5689 },
  logreg: { 100: 0.5538 },
  "deeplob-ofi": { 100: 0.5133 },
};

/** On the jump residual at k = 100, the one cell whose values are known. */
const TAIL: Record<string, number> = { "stochlob-stable": 0.637, linvar: 0.597, "stochlob-gaussian": 0.567 };

export const published = {
  main: ({ model, horizon }: Keys): number | undefined => MAIN[model!]?.[horizon!],
  tail: ({ model, horizon, score }: Keys): number | undefined =>
    horizon === 100 && score === "jump-residual" ? TAIL[model!] : undefined,
  counts: { cells: 12, cellsWon: 7, gains: 24, negativeGains: 5 },
  ofiIndex: 1.62,
  returnIndex: 2.88,
  jumpShare: 0.06646,
  /** Among 83 laws. */
  rankOfNormal: 11,
};

const PERIOD = ["2026-06-18", "2026-07-13"];

/** BTC against the toman, which only Iranian venues quote, over the paper's days. */
export function isPaperSample({ instruments, period }: { instruments: string[]; period?: Period }): boolean {
  const days = period && [period.first, period.last].map((time) => time.toISOString().slice(0, 10));
  return /^BTC[-/_]?IRT$/i.test(instruments.join()) && days?.join() === PERIOD.join();
}
