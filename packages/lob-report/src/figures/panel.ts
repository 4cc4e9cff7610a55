import type { Panel } from "@lob-papers/lob-study";
import * as Plot from "@observablehq/plot";
import { sort } from "d3-array";
import { parseHTML } from "linkedom/worker";
import { Markup, markup } from "../markup.js";
import { distinct, oneLine, shortened } from "../text.js";
import { categoryRuler, numberRuler } from "./axes.js";
import type { Palette } from "./colours.js";
import { barSpacing, isSeries, marksOf, type Rulers } from "./marks.js";

export const FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";
/** The room for a character of 12 pixels, in a wide font. */
export const CHARACTER = 7;
const FRAME_HEIGHT = 215;

export interface DrawnPanel {
  width: number;
  height: number;
  /** The content of an `svg` element of that size. */
  body: Markup;
}

const { document } = parseHTML("<!doctype html><html></html>") as { document: unknown };

/** Nothing unless every name is a number as it would be printed, which the ticker 000001 is not. */
function inNumericOrder(names: (string | number)[]): string[] | undefined {
  const texts = distinct(names.map(String));
  const size = (text: string): number => Number(text.replaceAll("−", "-"));
  return texts.every((text) => Number.isFinite(size(text)) && !/^(0\d|$)/.test(text)) ? sort(texts, size) : undefined;
}

function rulersOf({ x, y, layers }: Panel): Rulers {
  const series = layers.filter(isSeries);
  const heat = layers.filter((layer) => layer.mark === "heat");
  const rules = (axis: "x" | "y"): number[] =>
    layers.flatMap((layer) => (layer.mark === "rule" && layer.axis === axis ? [layer.at] : []));
  const xs = [...heat, ...series].flatMap((layer): (string | number)[] => layer.x);
  const bars = series.filter(({ mark }) => mark === "bar").flatMap((layer) => layer.x.map(Number));
  const categorical = xs.some((value) => typeof value === "string") || (bars.length > 0 && x.scale === "log");
  const half = barSpacing(bars) / 2;
  const barEdges = bars.flatMap((at) => [at - half, at + half]);
  const ys = series.flatMap(({ y, low = [], high = [] }) => [...y, ...low, ...high]);
  // Bins named by numbers run upward, like any axis, whichever come first. Other names run downward, like a table.
  const rows = heat.flatMap((layer) => layer.y);
  const bins = inNumericOrder(rows);
  return {
    x: categorical
      ? categoryRuler((heat.length > 0 && inNumericOrder(xs)) || xs)
      : numberRuler(x, [...(xs as number[]), ...barEdges, ...rules("x")], false),
    y:
      rows.length > 0
        ? categoryRuler(bins ?? rows, !bins)
        : numberRuler(y, [...ys, ...rules("y"), bars.length > 0 ? 0 : null], true),
  };
}

/** Plot writes positions to 15 figures, which would double the page's size. */
function rounded(svg: string): string {
  return svg.replace(/<[^>]+>/g, (tag) =>
    tag.replace(/\d+\.\d{3,}(?![\de])/g, (number) => String(+Number(number).toFixed(1))),
  );
}

export function drawPanel(panel: Panel, palette: Palette, width: number): DrawnPanel {
  const { x, y } = rulersOf(panel);
  const slanted = x.categorical && x.ticks.length * (x.longestLabel + 1) * CHARACTER > width - 70;
  const slant = slanted ? 0.71 * x.longestLabel * CHARACTER : 0;
  const [marginTop, marginRight, marginBottom] = [panel.title ? 28 : 12, 18, Math.round(44 + slant)];
  const marginLeft = Math.round(
    Math.max((y.categorical ? 38 : 30) + y.longestLabel * CHARACTER, slant - width / 2 / x.ticks.length + 12),
  );
  const frameHeight = y.categorical ? Math.max(FRAME_HEIGHT, 14 * y.ticks.length) : FRAME_HEIGHT;
  const height = marginTop + frameHeight + marginBottom;
  const plot = Plot.plot({
    document: document as Plot.PlotOptions["document"],
    width,
    height,
    marginTop,
    marginRight,
    marginBottom,
    marginLeft,
    color: { type: "identity" },
    x: { ...x.scale, label: null, inset: x.categorical ? 0 : 6 },
    y: { ...y.scale, label: null, inset: y.scale.type === "log" ? 6 : 0 },
    marks: [
      y.categorical ? null : Plot.gridY(y.ticks, { strokeOpacity: 0.12 }),
      Plot.frame({ anchor: "bottom", strokeOpacity: 0.5 }),
      Plot.axisX(x.ticks, { text: x.tickLabel, tickSize: 4, tickRotate: slanted ? -45 : 0 }),
      Plot.axisY(y.ticks, { text: y.tickLabel, tickSize: 0, tickPadding: 6 }),
      marksOf(panel.layers, { x, y }, palette),
    ],
  }) as unknown as { children: Iterable<{ localName: string; outerHTML: string }> };
  const marks = [...plot.children].filter(({ localName }) => localName !== "style").map(({ outerHTML }) => outerHTML);

  const fitted = (text: string, room: number): string => shortened(oneLine(text), Math.floor(room / (CHARACTER - 1)));
  const [middleX, middleY] = [(marginLeft + width - marginRight) / 2, marginTop + frameHeight / 2];
  const body = markup`<g fill="currentColor" font-size="12" text-anchor="middle">${new Markup(rounded(marks.join("")))}
    ${panel.title && markup`<text x="${middleX}" y="16" font-weight="600">${fitted(panel.title, width - marginLeft)}</text>`}
    <text x="${middleX}" y="${height - 8}">${fitted(panel.x.label, width - marginLeft)}</text>
    <text transform="translate(13,${middleY}) rotate(-90)">${fitted(panel.y.label, 2 * middleY + 20)}</text></g>`;
  return { width, height, body };
}
