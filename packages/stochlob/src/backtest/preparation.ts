// A window is days t − 50 to t − 1. Its stock is bought on the morning of t, and its label ends at the close of t + 1.
import { byInstrument, DOWN, FLAT, MOVES, UP, type Preparation, type Segment, type Span } from "@lob-papers/lob-core";
import { panelFeatures, type FeatureRules } from "./features.js";
import type { Mode } from "./flaws.js";
import { WINDOW, type FeaturePanel, type MarketPanel } from "./series.js";

export const OUTPUT = "next-close";
const BAND = 0.015;
const TRAIN_SHARE = 0.8;
const REACH = 2;

export interface PanelPreparing {
  training: Mode;
  releasedFlows: boolean;
}

/** Four fifths of the days that can be traded in sample come before it. */
export function firstValidationDay({ firstTestDay }: Pick<MarketPanel, "firstTestDay">): number {
  return WINDOW + Math.floor(TRAIN_SHARE * (firstTestDay - WINDOW));
}

/**
 * The span whose windows are traded from day `from` up to, but not including, day `to`. It keeps the window of a
 * segment's last day: to leave that out would be to know of a suspension the day before.
 */
function tradedBetween({ day }: MarketPanel, { start, end }: Segment, from: number, to: number): Span {
  const rowOn = (wanted: number): number => Math.max(start, Math.min(end, start + wanted - day[start]!));
  return { start: Math.max(start, rowOn(from) - WINDOW), end: rowOn(to) + REACH - 1 };
}

/** As released: the day before which four fifths of one stock's own windows in sample are traded. */
function ownValidationDay({ day, firstTestDay }: MarketPanel, segments: Segment[]): number {
  const days = segments.flatMap(({ start, end }) => [...day.subarray(Math.min(start + WINDOW, end), end)]);
  const inSample = days.filter((today) => today < firstTestDay - 1);
  return inSample[Math.floor(TRAIN_SHARE * inSample.length)] ?? firstTestDay - 1;
}

/** A stock that is suspended on t + 1, or whose data ends, keeps its close of t, as a holding does. */
function labelsOf({ rows, segments, open, close, morning, adjustment }: MarketPanel, adjusted: boolean): Float32Array {
  const truth = new Float32Array(rows).fill(NaN);
  for (const { start, end } of segments) {
    for (let row = start + 1; row < end; row++) {
      const exit = row + 1 < end ? close[row + 1]! * (adjusted ? adjustment[row + 1]! : 1) : close[row]!;
      const change = exit / (morning[row] || open[row]!) - 1;
      truth[row - 1] = change > BAND ? UP : change < -BAND ? DOWN : FLAT;
    }
  }
  return truth;
}

export const panelPreparation: Preparation<FeaturePanel, PanelPreparing, FeatureRules> = {
  classes: MOVES,
  layOut(panel, { training }) {
    const spans = { train: [] as Span[], validation: [] as Span[], test: [] as Span[] };
    const isCorrected = training === "corrected";
    for (const segments of byInstrument(panel.segments).values()) {
      const cut = isCorrected ? firstValidationDay(panel) : ownValidationDay(panel, segments);
      // The day before a cut is not traded, because its label would end after the cut.
      for (const segment of segments) {
        spans.train.push(tradedBetween(panel, segment, 0, isCorrected ? cut - 1 : cut));
        spans.validation.push(tradedBetween(panel, segment, cut, panel.firstTestDay - 1));
        spans.test.push(tradedBetween(panel, segment, panel.firstTestDay, Infinity));
      }
    }
    return { window: WINDOW, spans, purge: REACH };
  },
  fit: (_panel, _train, { training, releasedFlows }) => ({ adjusted: training === "corrected", releasedFlows }),
  apply: (rules, panel) => panelFeatures(panel, rules),
  label: ({ adjusted }, panel) => [{ name: OUTPUT, reach: REACH, truth: labelsOf(panel, adjusted) }],
  quotes: () => null,
};
