import type { Figure } from "@lob-papers/lob-study";
import { range } from "d3-array";
import { markup, type Markup } from "../markup.js";
import { formatNumber } from "../numbers.js";
import type { Provenance } from "../provenance.js";
import { oneLine } from "../text.js";
import { paletteOf, RULE_COLOUR, type Heat, type Palette } from "./colours.js";
import { CHARACTER, drawPanel, type DrawnPanel } from "./panel.js";

export const LEGEND_HEIGHT = 14;

export interface LegendEntry {
  label: string;
  /** Drawn `LEGEND_HEIGHT` high, before the label. */
  symbol: Markup;
  width: number;
}

/** A figure's parts, which the page lets flow and the SVG file lays out. */
export interface Drawing {
  figure: Figure;
  path: string;
  provenance: Provenance;
  legend: LegendEntry[];
  panels: DrawnPanel[];
}

function ramp({ low, high, label, colour }: Heat): LegendEntry {
  const [from = "", to = ""] = [low, high].map((value) => formatNumber(value, { format: "significant" }));
  const [start, steps, step] = [from.length * CHARACTER + 4, 24, 5];
  const end = start + steps * step;
  const colours = range(steps).map(
    (at) =>
      markup`<rect x="${start + at * step}" y="1" width="${step}" height="12" fill="${colour(low + ((high - low) * at) / (steps - 1))}"/>`,
  );
  const symbol = markup`<g font-size="12" fill="currentColor" shape-rendering="crispEdges">
    <text x="${start - 4}" y="11" text-anchor="end">${from}</text>${colours}<text x="${end + 4}" y="11">${to}</text></g>`;
  return { label: oneLine(label), symbol, width: end + 4 + to.length * CHARACTER };
}

function legendOf({ series, rules, heat }: Palette): LegendEntry[] {
  const entries = (styles: Map<string, string>, symbol: (style: string) => Markup, width: number): LegendEntry[] =>
    [...styles]
      .filter(([name]) => name)
      .map(([name, style]) => ({ label: oneLine(name), symbol: symbol(style), width }));
  return [
    ...entries(series, (colour) => markup`<rect y="2" width="10" height="10" rx="2" fill="${colour}"/>`, 10),
    ...entries(rules, (dashes) => markup`<path d="M0,7H22" stroke="${RULE_COLOUR}" stroke-dasharray="${dashes}"/>`, 22),
    ...(heat ? [ramp(heat)] : []),
  ];
}

export function drawFigure(figure: Figure, path: string, provenance: Provenance): Drawing {
  const palette = paletteOf(figure.panels.flatMap(({ layers }) => layers));
  const width = figure.panels.length === 1 ? 480 : 380;
  const panels = figure.panels.map((panel) => drawPanel(panel, palette, width));
  return { figure, path, provenance, legend: legendOf(palette), panels };
}
