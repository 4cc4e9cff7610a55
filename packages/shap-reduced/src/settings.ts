import type { Hours } from "@lob-papers/lob-core";
import { costSettings, countOrAll, listOf, paperSettings } from "@lob-papers/lob-study";
import { z } from "zod";

export const modelNames = ["var", "network", "one-lag", "multi-lag"] as const;
export const targets = ["return", "volume"] as const;
export const trims = ["on", "off", "volume", "whole-sample", "clip", "windows"] as const;

const CLOCK = String.raw`([01]?\d|2[0-3]):([0-5]\d)`;
const HOURS = new RegExp(`^(?:usual|all|${CLOCK}-${CLOCK})$`);

/** Undefined stands for the venue's regular day less its first and last half hour. */
export function hoursOf(text: string): Hours | "all" | undefined {
  if (!text.includes(":")) return text === "all" ? text : undefined;
  const [from, fromMinute, to, toMinute] = HOURS.exec(text)!.slice(1).map(Number) as [number, number, number, number];
  return [3600 * from + 60 * fromMinute, 3600 * to + 60 * toMinute];
}

const lagOrder = z.int().min(1).max(200);
const binCount = z.int().min(2).max(1000);

export const settings = paperSettings([...modelNames], [7, 42, 123], {
  /** Without the rows that learn nothing, which are all classifiers. */
  models: listOf(z.enum<string[]>([...modelNames])).default([...modelNames]),
  hours: z.string().regex(HOURS, "expected usual, all, or times such as 10:00-15:30").default("usual"),
  /** Trades of each instrument. */
  stretch: countOrAll(),
  trim: z.enum(trims).default("on"),
  scaling: z.enum(["training", "whole-sample", "centred"]).default("training"),
  days: z.enum(["apart", "joined"]).default("apart"),
  lags: lagOrder.default(20),
  lagOrders: listOf(lagOrder).default([1, 2, 5, 10, 20, 50]),
  patience: z.union([z.int().min(1), z.literal("off")], "expected a count of epochs, or off").default(5),
  reversal: z.enum(["imposed", "free"]).default("imposed"),
  refits: z.int().min(10).max(100_000).default(200),
  background: z.union([z.int().min(1).max(100_000), z.literal("zeros")], "expected a count, or zeros").default(100),
  explained: z.union([z.int().min(10), z.literal("all")], "expected a count of 10 or more, or all").default(5000),
  explainedHalf: z.enum(["test", "training"]).default("test"),
  volumeBins: binCount.default(20),
  /** A number cuts at the minima of a density, at so many times Silverman's bandwidth. */
  returnBins: z
    .union([z.literal("quantiles"), z.number().min(0.1).max(10)], "expected quantiles, or a factor from 0.1 to 10")
    .default("quantiles"),
  fewestInBin: z.int().min(1).default(150),
  phiBins: binCount.default(50),
  phiHalf: z.enum(["training", "test"]).default("training"),
  ...costSettings,
});

export type Settings = z.output<typeof settings>;
