import { groupBy } from "@lob-papers/lob-core";
import type { Figure, Layer } from "../figure.js";
import { capitalised, describeKeys } from "../model.js";
import type { Cell, Keys } from "../results.js";
import { styleOf } from "./metric-styles.js";

/** The cells' values with their intervals, as one layer. */
export function layerOf(mark: "line" | "dot" | "bar", name: string, cells: Cell[], x: number[] | string[]): Layer {
  const column = (field: "value" | "low" | "high"): (number | null)[] => cells.map((cell) => cell[field]);
  return { mark, name, x, y: column("value"), low: column("low"), high: column("high") };
}

/** One metric along the key `across`, with a panel for each value of the other keys. None without any value. */
export function dotFigure(cells: Cell[], metric: string, across = "model", reference?: number): Figure[] {
  const shown = cells.filter((cell) => cell.metric === metric && cell.value !== null && across in cell.keys);
  if (shown.length === 0) return [];
  const label = styleOf(metric)?.label ?? metric;
  const others = (keys: Keys): string =>
    describeKeys(Object.fromEntries(Object.entries(keys).filter(([name]) => name !== across)));
  const panels = Array.from(
    groupBy(shown, ({ keys }) => others(keys)),
    ([title, own]) => {
      const x = own.map(({ keys }) => String(keys[across]));
      const layers: Layer[] = [layerOf("dot", "ours", own, x)];
      if (reference !== undefined) layers.push({ mark: "rule", name: String(reference), axis: "y", at: reference });
      return { title, x: { label: across }, y: { label }, layers };
    },
  );
  return [{ id: metric, title: `${capitalised(label)}, with 95% intervals`, panels }];
}
