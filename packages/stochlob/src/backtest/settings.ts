import { countOrAll, type CommonSettings } from "@lob-papers/lob-study";
import { z } from "zod";
import { modes } from "./flaws.js";

export const backtestSettings = {
  /** How the models are trained, and whose rows come first and whose trades are saved. */
  mode: z.enum(modes).default("corrected"),
  panelNames: countOrAll(),
  panelDays: countOrAll(),
  /** By default the first day that the files mark as out of sample, or else the start of the last third. */
  testFrom: z
    .string()
    .regex(/^(\d{4}-\d\d-\d\d|D\d{3,4})$/, "expected a day such as 2024-01-02 or D485")
    .optional(),
  /** In yuan. Up to this limit, every sum of fen is exact. */
  capital: z.int().min(1000).max(1e11).default(50_000_000),
  minHoldings: z.int().min(0).default(10),
  upCutoff: z.number().min(0).max(1).default(0.75),
  downCutoff: z.number().min(0).max(1).default(0.85),
};

export type BacktestSettings = CommonSettings & z.output<z.ZodObject<typeof backtestSettings>>;

export const backtestQuick = { panelNames: 12, panelDays: 135, minHoldings: 3 };

export const backtestBudget = { panelNames: Infinity, panelDays: Infinity };
