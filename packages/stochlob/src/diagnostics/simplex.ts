export interface Vertex {
  point: number[];
  value: number;
}

const MOST_STEPS = 1000;
const MOST_RESTARTS = 5;

function descend(evaluate: (point: number[]) => Vertex, start: Vertex, size: number, tolerance: number): Vertex {
  const moved = (axis: number): Vertex => evaluate(start.point.with(axis, start.point[axis]! + size));
  const between = (from: number[], to: number[], share: number): Vertex =>
    evaluate(from.map((each, axis) => each + share * (to[axis]! - each)));
  let simplex = [start, ...start.point.map((_, axis) => moved(axis))];
  for (let step = 0; ; step++) {
    simplex.sort((a, b) => a.value - b.value);
    const [best, worst, others] = [simplex[0]!, simplex.at(-1)!, simplex.slice(0, -1)];
    if (worst.value - best.value < tolerance || step === MOST_STEPS) return best;
    const centre = best.point.map(
      (_, axis) => others.reduce((sum, { point }) => sum + point[axis]!, 0) / others.length,
    );
    const along = (share: number): Vertex => between(centre, worst.point, share);

    const reflected = along(-1);
    if (reflected.value < best.value) {
      const expanded = along(-2);
      simplex = [...others, expanded.value < reflected.value ? expanded : reflected];
    } else if (reflected.value < others.at(-1)!.value) {
      simplex = [...others, reflected];
    } else {
      const contracted = along(reflected.value < worst.value ? -0.5 : 0.5);
      simplex =
        contracted.value < Math.min(reflected.value, worst.value)
          ? [...others, contracted]
          : [best, ...simplex.slice(1).map(({ point }) => between(best.point, point, 0.5))];
    }
  }
}

/**
 * Nelder and Mead's (1965) search from the best of `starts`, begun again until that gains nothing, since a simplex can
 * collapse short of a minimum. It needs no gradient, which several laws lack at their peak.
 */
export function minimise(cost: (point: number[]) => number, starts: number[][], tolerance: number): Vertex {
  const evaluate = (point: number[]): Vertex => {
    const value = cost(point);
    return { point, value: Number.isFinite(value) ? value : Number.MAX_VALUE };
  };
  let best = starts.map(evaluate).reduce((a, b) => (b.value < a.value ? b : a));
  for (let restart = 0; restart <= MOST_RESTARTS; restart++) {
    const before = best.value;
    best = descend(evaluate, best, restart === 0 ? 0.2 : 0.02, tolerance);
    if (restart > 0 && before - best.value < 100 * tolerance) break;
  }
  return best;
}
