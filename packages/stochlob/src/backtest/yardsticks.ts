// The portfolios that learn nothing.
import { mean, MOVES, type Random } from "@lob-papers/lob-core";
import type { Flaw } from "./flaws.js";
import type { Outcome } from "./performance.js";
import type { Period, Signals } from "./portfolio.js";
import { WINDOW } from "./series.js";

/**
 * Each day's mean return, without costs, of the stocks that trade and have a window's days behind them: a new
 * listing's first rises cannot be bought. It starts on the first morning, as the accounts do.
 */
export function equalWeight({ panel, days }: Period, flaws: readonly Flaw[]): Outcome {
  const { name, close, morning, adjustment } = panel;
  const [omitsNights, adjusts] = [flaws.includes("benchmark-no-nights"), !flaws.includes("unadjusted-holdings")];
  const byDay = days.map((rows, day) =>
    [...rows]
      .filter((row) => omitsNights || name[row - WINDOW] === name[row])
      .map((row) => {
        const overnight = close[row - 1]! / (adjusts ? adjustment[row]! : 1);
        return close[row]! / (omitsNights || day === 0 ? morning[row]! : overnight) - 1;
      })
      .filter(Number.isFinite),
  );
  return {
    returns: byDay.map((returns) => mean(returns) || 0),
    namesHeld: mean(byDay.map(({ length }) => length)),
    turnover: null,
    daysHeld: null,
    trades: null,
    unpricedShare: 0,
  };
}

/**
 * Each stock follows another's signals for the whole period. That keeps the number of calls on each day and how long
 * they last, and so the turnover and the timing of the market. Only the choice of stocks is left to chance.
 */
export function shuffledSignals({ panel, days }: Period, signals: Signals, random: Random): Signals {
  const width = MOVES.length;
  const follows = random.shuffled(Int32Array.from(panel.names.keys()));
  const shuffled = new Float32Array(signals.length).fill(NaN);
  const rowOf = new Int32Array(panel.names.length);
  for (const all of days) {
    const rows = all.filter((row) => signals[row * width]! >= 0);
    rowOf.fill(-1);
    for (const row of rows) rowOf[panel.name[row]!] = row;
    for (const row of rows) {
      // Where the other stock has no signal today, the one that it follows in turn stands in.
      let other = follows[panel.name[row]!]!;
      while (rowOf[other]! < 0) other = follows[other]!;
      for (let move = 0; move < width; move++) shuffled[row * width + move] = signals[rowOf[other]! * width + move]!;
    }
  }
  return shuffled;
}
