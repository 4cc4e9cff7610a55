// The paper's removal of extreme trades, and the other ways to read it. Returns are never recomputed.
import { quantile, windowEnds, type Segment } from "@lob-papers/lob-core";
import type { Settings } from "../settings.js";
import type { Flow } from "./series.js";

export type TrimSettings = Pick<Settings, "trim" | "days">;

const TAIL = 0.005;
const NO_BOUNDS = { low: -Infinity, high: Infinity };

/** One instrument's rows without each day's last trade, which has no return, and without those trimmed. */
export function trimmed(flow: Flow, { trim, days }: TrimSettings): { flow: Flow; warnings: string[] } {
  const rows = windowEnds(flow.segments, 1, 1);
  const measured = new Float64Array(trim === "whole-sample" ? rows : rows.subarray(0, rows.length >> 1));
  const warnings: string[] = [];
  const boundsOf = (column: Float64Array, name: string): typeof NO_BOUNDS => {
    const values = measured.map((row) => column[row]!);
    const [low, high] = [quantile(values, TAIL), quantile(values, 1 - TAIL)];
    if (low !== 0 && high !== 0) return { low, high };
    warnings.push(
      `${flow.segments[0]!.instrument}'s ${name} are not trimmed: so many are 0 that the trim would drop every move in one direction.`,
    );
    return NO_BOUNDS;
  };
  const moves = trim === "off" || trim === "volume" ? NO_BOUNDS : boundsOf(flow.returns, "returns");
  const sizes = trim === "off" ? NO_BOUNDS : boundsOf(flow.volume, "volumes");

  const [time, returns, volume] = [
    new BigInt64Array(rows.length),
    new Float64Array(rows.length),
    new Float64Array(rows.length),
  ];
  const segments: Segment[] = [];
  let kept = 0;
  let segment: Segment | undefined;
  for (const { instrument, day, start, end } of flow.segments) {
    if (days === "apart") segment = undefined;
    for (let row = start; row < end - 1; row++) {
      const move = Math.max(moves.low, Math.min(moves.high, flow.returns[row]!));
      const size = Math.max(sizes.low, Math.min(sizes.high, flow.volume[row]!));
      if (trim !== "clip" && (move !== flow.returns[row] || size !== flow.volume[row])) {
        if (trim === "windows") segment = undefined;
        continue;
      }
      if (!segment) segments.push((segment = { instrument, day, start: kept, end: kept }));
      time[kept] = flow.time[row]!;
      returns[kept] = move;
      volume[kept] = size;
      segment.end = ++kept;
    }
  }
  const columns = {
    time: time.subarray(0, kept),
    returns: returns.subarray(0, kept),
    volume: volume.subarray(0, kept),
  };
  return { flow: { ...columns, rows: kept, segments }, warnings };
}
