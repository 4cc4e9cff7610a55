import { InputError } from "@lob-papers/lob-core";
import { distinct } from "./distinct.js";
import type { Trades } from "./equation.js";

export interface Observations extends Trades {
  /** For each row, the value to forecast from it and the rows before it: that of the next trade. */
  target: ArrayLike<number>;
  /** The rows to fit, in ascending order. By default all that have enough rows before them. */
  rows?: Int32Array;
}

/** The rows to fit, once the observations have been checked. */
export function checkedRows({ returns, volume, target, rows }: Observations, lags: number): Int32Array {
  if (returns.length !== target.length || volume.length !== target.length) {
    throw new InputError(
      `There are ${returns.length} returns, ${volume.length} volumes and ${target.length} targets, but each row needs one of each.`,
    );
  }
  if (!Number.isInteger(lags) || lags < 1) throw new InputError(`A fit needs 1 lag or more, not ${lags}.`);
  const chosen = rows ?? new Int32Array(Math.max(0, target.length - lags + 1)).map((_, at) => at + lags - 1);
  if (chosen.length === 0) throw new InputError(`There is no row to fit with ${lags} lags.`);
  let checked = 0;
  for (let at = 0; at < chosen.length; at++) {
    const row = chosen[at]!;
    if (row < Math.max(checked, lags - 1) || row >= target.length)
      throw new InputError(`Row ${row} is out of order, or outside the rows that can be fitted with ${lags} lags.`);
    for (checked = Math.max(checked, row - lags + 1); checked <= row; checked++) {
      if (!Number.isFinite(returns[checked]! + volume[checked]!))
        throw new InputError(`The return or the volume of row ${checked} is not a finite number.`);
    }
    if (!Number.isFinite(target[row])) throw new InputError(`The target of row ${row} is not a finite number.`);
  }
  return chosen;
}

/** tanh(rate·x) of many values, and its derivative by the rate's logarithm. Sizes and moves repeat, so each is done once. */
export class Saturation {
  /** Each value's place in the columns below. */
  readonly places: Int32Array;
  readonly levels: Float64Array;
  readonly values: Float64Array;
  readonly slopes: Float64Array;

  constructor(values: Float64Array) {
    ({ levels: this.levels, places: this.places } = distinct(values));
    this.values = this.levels.slice();
    this.slopes = new Float64Array(this.levels.length);
  }

  /** Until this is called, `values` are the levels themselves. */
  setRate(rate: number): void {
    const { levels, values, slopes } = this;
    for (let at = 0; at < levels.length; at++) {
      const x = rate * levels[at]!;
      // Several times as fast as Math.tanh, but it loses digits near 0.
      const value = Math.abs(x) < 1e-4 ? x - (x * x * x) / 3 : 1 - 2 / (Math.exp(2 * x) + 1);
      values[at] = value;
      slopes[at] = x * (1 - value * value);
    }
  }
}
