import type { Layer } from "@lob-papers/lob-study";
import { scale } from "@observablehq/plot";
import { extent } from "d3-array";
import { distinct } from "../text.js";

// Okabe and Ito's colours for colour-blind readers, without the faint yellow, then darker and lighter ones.
const SERIES =
  "#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #222222 #7a4fc2 #8c564b #8a9a1b #999999 #b2182b #003f5c #1fc8b0 #ff8c94 #5c6b3c".split(
    " ",
  );
const RULE_DASHES = ["5 3", "1.5 2.5", "9 3 2 3"];
export const RULE_COLOUR = "#555555";

export interface Heat {
  low: number;
  high: number;
  label: string;
  colour: (value: number) => string;
  /** Whether text on that colour must be white. */
  isDark: (value: number) => boolean;
}

/** One figure's colours, shared by its panels. */
export interface Palette {
  series: Map<string, string>;
  /** Dash patterns. */
  rules: Map<string, string>;
  heat?: Heat;
}

function heatOf(layers: Extract<Layer, { mark: "heat" }>[]): Heat | undefined {
  const values = layers.flatMap(({ value }) => value).filter((value): value is number => Number.isFinite(value));
  const [least, most] = extent(values);
  if (least === undefined) return undefined;
  // Values of both signs get a scale that is white at zero.
  const diverges = least < 0 && most > 0;
  const reach = Math.max(-least, most);
  const [low, high] = diverges ? [-reach, reach] : [least, most];
  const colours = scale({ color: { type: "linear", domain: [0, 1], scheme: diverges ? "BuRd" : "Blues" } });
  const share = (value: number): number => (high > low ? (value - low) / (high - low) : 0.5);
  const names = distinct(layers.map(({ name }) => name));
  return {
    low,
    high,
    label: names.length === 1 ? names[0]! : "",
    colour: (value) => colours.apply(share(value)) as string,
    isDark: (value) => (diverges ? Math.abs(share(value) - 0.5) > 0.3 : share(value) > 0.6),
  };
}

export function paletteOf(layers: Layer[]): Palette {
  const assign = (marks: Layer["mark"][], styles: string[]): Map<string, string> => {
    const names = distinct(layers.filter(({ mark }) => marks.includes(mark)).map(({ name }) => name));
    return new Map(names.map((name, at) => [name, styles[at % styles.length]!]));
  };
  return {
    series: assign(["line", "dot", "bar"], SERIES),
    rules: assign(["rule"], RULE_DASHES),
    heat: heatOf(layers.filter((layer) => layer.mark === "heat")),
  };
}
