// One instrument's trades to samples: a window of past trades, and the next trade's return and volume.
import {
  formatCount,
  InputError,
  variance,
  windowEnds,
  type Layout,
  type Preparation,
  type Span,
  type TradeSampling,
} from "@lob-papers/lob-core";
import { targets } from "../settings.js";
import type { Flow } from "./series.js";

/** What returns and volumes are divided by. They are not centred, so that zeros and signs survive. */
export type Scales = Record<(typeof targets)[number], number>;

export interface PreparationSettings {
  lags: number;
  sampling?: TradeSampling;
  /** Takes the scales from the test half too. */
  wholeSample?: boolean;
  /** Frozen scales, in place of the training half's own. */
  scales?: Scales;
  /** Where the training half ends, in place of the middle: as in `Fitted`. */
  trainedUntil?: string;
}

export interface Fitted {
  /** The one whose scales these are. */
  instrument: string;
  /** How to read more trades for the same model. */
  sampling: TradeSampling;
  scales: Scales;
  /** The time of the last training target, in epoch nanoseconds. */
  trainedUntil: string;
}

const VALIDATION_SHARE = 0.1;
/** In each half. A VAR of 20 lags has 41 coefficients a target. */
const FEWEST_SAMPLES = 100;

const columnOf = (flow: Flow, target: string): Float64Array => (target === "return" ? flow.returns : flow.volume);

function spansOf({ segments, returns }: Flow): Span[] {
  return segments.map(({ start, end }) => ({ start, end: Number.isNaN(returns[end - 1]) ? end - 1 : end }));
}

/** Every sample, and how many of them make the training half. */
function halves(flow: Flow, { lags, trainedUntil }: PreparationSettings): { samples: Int32Array; half: number } {
  const samples = windowEnds(spansOf(flow), lags, 1);
  const until = trainedUntil === undefined ? undefined : BigInt(trainedUntil);
  const half =
    until === undefined ? samples.length >> 1 : samples.findLastIndex((row) => flow.time[row + 1]! <= until) + 1;
  if (Math.min(half, samples.length - half) < FEWEST_SAMPLES) {
    throw new InputError(
      `Too little data: the ${formatCount(flow.rows)} trades that are kept give ${formatCount(samples.length)} samples of ${lags} lags, and each half needs ${FEWEST_SAMPLES}. Use more data, or longer hours.`,
    );
  }
  return { samples, half };
}

/** As in the paper, the samples are cut and not the rows: a split's first windows read the split before it. */
function layOut(flow: Flow, settings: PreparationSettings): Layout {
  const { samples, half } = halves(flow, settings);
  const between = (first: number, after: number): Span[] =>
    spansOf(flow)
      .map(({ start, end }) => ({
        start: Math.max(start, samples[first]! + 1 - settings.lags),
        end: Math.min(end, samples[after - 1]! + 2),
      }))
      .filter(({ start, end }) => end > start);
  const train = half - Math.floor(VALIDATION_SHARE * half);
  const spans = { train: between(0, train), validation: between(train, half), test: between(half, samples.length) };
  return { window: settings.lags, spans, purge: 1 };
}

export const tradePreparation: Preparation<Flow, PreparationSettings, Fitted> = {
  classes: null,
  layOut,
  /** The paper has no validation split, so the scales are those of its whole training half. */
  fit(flow, _train, settings) {
    const { samples, half } = halves(flow, settings);
    const measured = new Float64Array(settings.wholeSample ? samples : samples.subarray(0, half));
    const scaleOf = (target: string): number => {
      const column = columnOf(flow, target);
      const scale = Math.sqrt(variance(measured.map((row) => column[row + 1]!)) * (1 - 1 / measured.length));
      if (scale > 0) return scale;
      throw new InputError(
        `Too little data: the ${target} never changes in the ${formatCount(half)} trades of the training half.`,
      );
    };
    return {
      instrument: flow.segments[0]!.instrument,
      sampling: settings.sampling ?? {},
      scales: settings.scales ?? { return: scaleOf("return"), volume: scaleOf("volume") },
      trainedUntil: String(flow.time[samples[half - 1]! + 1]),
    };
  },
  /** A row's return is known only once the next trade arrives. */
  apply({ scales }, { rows, returns, volume }) {
    const features = new Float32Array(2 * rows);
    for (let row = 0; row < rows; row++) {
      features[2 * row] = returns[row]! / scales.return || 0;
      features[2 * row + 1] = volume[row]! / scales.volume;
    }
    return features;
  },
  label: ({ scales }, flow) =>
    targets.map((name) => {
      const [column, truth] = [columnOf(flow, name), new Float32Array(flow.rows).fill(NaN)];
      for (const { start, end } of spansOf(flow))
        for (let row = start; row < end - 1; row++) truth[row] = column[row + 1]! / scales[name];
      return { name, reach: 1, truth };
    }),
  quotes: () => null,
};
