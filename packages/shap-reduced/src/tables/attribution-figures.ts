import type { Figure, Layer, Panel } from "@lob-papers/lob-study";
import { targets } from "../settings.js";
import type { Curves } from "../tasks/curves.js";
import { BLOCKS } from "../tasks/explanation.js";
import type { Surfaces } from "../tasks/surfaces.js";

const TITLES = BLOCKS.map(({ output, input }) => `${targets[input]} to next ${targets[output]}`);

export function importanceFigure(stocks: { instrument: string; blocks: number[][] }[]): Figure[] {
  const panels = TITLES.map((title, block): Panel => ({
    title,
    x: { label: "lag" },
    y: { label: "share of attribution" },
    layers: stocks.map(({ instrument, blocks }) => {
      const y = blocks[block]!;
      return { mark: "line", name: instrument, x: y.map((_, lag) => lag + 1), y };
    }),
  }));
  return stocks.length > 0 ? [{ id: "importance", title: "Each lag's share of the attribution", panels }] : [];
}

export function curveFigure(instrument: string, blocks: Curves): Figure {
  const panels = blocks.map(({ curves }, block): Panel => {
    const { input } = BLOCKS[block]!;
    const layers = curves.flatMap(({ otherSign, x, network, equation }): Layer[] => {
      const name = (input === 0 ? ["a sell", "", "a buy"] : ["a fall", "no move", "a rise"])[otherSign + 1]!;
      return [
        { mark: "dot", name, x, y: network },
        { mark: "line", name, x, y: equation },
      ];
    });
    return { title: TITLES[block], x: { label: `last ${targets[input]}, in sd` }, y: { label: "attribution" }, layers };
  });
  return {
    id: `curves-${instrument}`,
    title: `${instrument}: the last trade's attributions, and the fitted equation`,
    caption:
      "Dots are the network's mean attribution in bins of the input, split by the other input's sign. Lines are the one-lag equation's Shapley values for the same trades, against the same background.",
    panels,
  };
}

/** As few figures as tell the bins apart. */
function labels(values: number[]): string[] {
  for (let figures = 2; ; figures++) {
    const texts = values.map((value) => String(Number(value.toPrecision(figures))));
    if (new Set(texts).size === new Set(values).size) return texts;
  }
}

export function surfaceFigures(group: string, { returns, volume, byTarget }: Surfaces): Figure[] {
  if (returns.length === 0) return [];
  const titles = { attributions: "attributions of the last trade", data: "data", var: "VAR" };
  return byTarget.map(({ means }, at) => ({
    id: `surface-${group}-${targets[at]}`,
    title: `The next ${targets[at]} of ${group} instruments, by the last trade`,
    caption: "Means by bin. A bin is named by its mean volume and return, in sd.",
    panels: Object.entries(titles).map(([name, title]) => ({
      title,
      x: { label: "last volume" },
      y: { label: "last return" },
      layers: [
        {
          mark: "heat",
          name: `next ${targets[at]}`,
          x: labels(volume),
          y: labels(returns),
          value: means[name as keyof typeof titles],
        },
      ],
    })),
  }));
}
