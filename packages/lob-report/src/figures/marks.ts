// A panel's layers as Plot marks: one mark for all layers of a kind, which is much quicker than one for each.
import type { Layer } from "@lob-papers/lob-study";
import * as Plot from "@observablehq/plot";
import { group, min, pairs, sort } from "d3-array";
import { formatNumber } from "../numbers.js";
import { distinct } from "../text.js";
import type { Ruler } from "./axes.js";
import { RULE_COLOUR, type Heat, type Palette } from "./colours.js";

export type Series = Extract<Layer, { mark: "line" | "dot" | "bar" }>;
export const isSeries = (layer: Layer): layer is Series => layer.mark !== "heat" && layer.mark !== "rule";

export interface Rulers {
  x: Ruler;
  y: Ruler;
}

/** The distance between the nearest two bars. */
export function barSpacing(places: number[]): number {
  return min(pairs(sort(distinct(places)), (a, b) => b - a)) ?? 1;
}

function seriesMarks(layers: Series[], { x, y }: Rulers, colours: Palette["series"]): Plot.Markish[] {
  // Bars, and dots on categories, stand side by side where several names meet at one place.
  const dodging = layers.filter(({ mark }) => mark === "bar" || (mark === "dot" && x.categorical));
  const places = dodging.flatMap((layer) => layer.x.map((value) => ({ place: x.place(value), name: layer.name })));
  const meet = [...group(places, ({ place }) => place).values()].some((here) =>
    here.some(({ name }) => name !== here[0]!.name),
  );
  const lanes = meet ? distinct(dodging.map(({ name }) => name)) : [];
  const width = (0.8 * barSpacing(places.map(({ place }) => place))) / Math.max(1, lanes.length);

  const points = layers.flatMap((layer, z) => {
    const shift = meet && dodging.includes(layer) ? width * (lanes.indexOf(layer.name) - (lanes.length - 1) / 2) : 0;
    return layer.x.map((value, at) => ({
      // A line of one point would not show.
      mark: layer.mark === "line" && layer.x.length === 1 ? "dot" : layer.mark,
      z,
      colour: colours.get(layer.name)!,
      x: x.place(value) + shift,
      y: y.place(layer.y[at]),
      low: y.place(layer.low?.[at]),
      high: y.place(layer.high?.[at]),
    }));
  });
  type Point = (typeof points)[number];
  const of = (mark: Series["mark"]): Point[] => points.filter((point) => point.mark === mark);
  const [lines, dots, bars] = [of("line"), of("dot"), of("bar")];
  const hasRange = ({ low, high }: Point): boolean => Number.isFinite(low + high);
  const banded = new Set(lines.filter(hasRange).map(({ z }) => z));
  const bands = lines.filter(({ z }) => banded.has(z));
  const whiskers = [...dots, ...bars].filter(hasRange);
  const floor = y.scale.type === "log" ? (y.scale.domain as number[])[0] : 0;
  const crowded = dots.length > 150;
  const sides = { x1: (bar: Point) => bar.x - width / 2, x2: (bar: Point) => bar.x + width / 2 };
  const ifAny = (own: Point[], mark: (own: Point[]) => Plot.Markish): Plot.Markish =>
    own.length > 0 ? mark(own) : null;
  return [
    ifAny(bars, (own) => Plot.rect(own, { ...sides, y1: floor, y2: "y", fill: "colour", fillOpacity: 0.85 })),
    ifAny(bands, (own) =>
      Plot.area(own, { x1: "x", y1: "low", y2: "high", z: "z", fill: "colour", fillOpacity: 0.14 }),
    ),
    ifAny(whiskers, (own) =>
      Plot.ruleX(own, {
        x: "x",
        y1: "low",
        y2: "high",
        stroke: (at: Point) => (at.mark === "bar" ? "#222" : at.colour),
      }),
    ),
    ifAny(dots, (own) =>
      Plot.dot(own, { x: "x", y: "y", fill: "colour", r: crowded ? 1.6 : 2.8, fillOpacity: crowded ? 0.6 : 1 }),
    ),
    ifAny(lines, (own) => Plot.line(own, { x: "x", y: "y", z: "z", stroke: "colour", strokeWidth: 1.5 })),
  ];
}

function heatMarks(layers: Layer[], { x, y }: Rulers, heat: Heat): Plot.Markish[] {
  const cells = layers
    .filter((layer) => layer.mark === "heat")
    .flatMap((layer) =>
      layer.value.map((value, at) => ({ x: x.place(layer.x[at]), y: y.place(layer.y[at]), value: value! })),
    )
    .filter(({ value }) => Number.isFinite(value));
  if (cells.length === 0) return [];
  type HeatCell = (typeof cells)[number];
  const edge = (axis: "x" | "y", by: number) => (cell: HeatCell) => cell[axis] + by;
  const edges = { x1: edge("x", -0.5), x2: edge("x", 0.5), y1: edge("y", -0.5), y2: edge("y", 0.5) };
  const squares = Plot.rect(cells, {
    ...edges,
    fill: ({ value }: HeatCell) => heat.colour(value),
    shapeRendering: "crispEdges",
  });
  if (x.ticks.length > 6 || y.ticks.length > 12) return [squares];
  const text = ({ value }: HeatCell): string => formatNumber(value, { format: "significant", digits: 2 });
  const fill = ({ value }: HeatCell): string => (heat.isDark(value) ? "#fff" : "#111");
  return [squares, Plot.text(cells, { x: "x", y: "y", text, fill })];
}

export function marksOf(layers: Layer[], rulers: Rulers, { series, rules, heat }: Palette): Plot.Markish[] {
  const ruleMarks = layers
    .filter((layer) => layer.mark === "rule")
    .map(({ axis, at, name }) =>
      (axis === "x" ? Plot.ruleX : Plot.ruleY)([rulers[axis].place(at)], {
        stroke: RULE_COLOUR,
        strokeDasharray: rules.get(name),
      }),
    );
  return [heat && heatMarks(layers, rulers, heat), ruleMarks, seriesMarks(layers.filter(isSeries), rulers, series)];
}
