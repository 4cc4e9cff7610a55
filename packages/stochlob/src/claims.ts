import { NO_LATER_DATA, type Claim, type ClaimContext, type Condition } from "@lob-papers/lob-study";
import { heavyTailedNames } from "./models.js";
import { published } from "./published.js";
import { scoreNames } from "./scores.js";
import type { Settings } from "./settings.js";
import { rivals } from "./tables/gains.js";

type Rival = keyof typeof rivals;

const HEADLINE_CELL = { score: "jump-residual", horizon: 100, against: "best-baseline" };

const gain = (table: string, where: Condition["where"]): Condition => ({ table, metric: "gain", where, above: 0 });
const modelsAgainst = (rival: Rival): string[] => [...heavyTailedNames, ...rivals[rival]];

export function claims({ settings: { horizons }, hasLaterData }: ClaimContext<Settings>): Claim[] {
  // The paper's own count: 7 of its 12 cells.
  const rule = { share: published.counts.cellsWon / published.counts.cells };
  const inTails = (id: string, text: string, against: Rival): Claim => ({
    id,
    text,
    conditions: [{ ...gain("tails", { score: scoreNames, horizon: horizons, against }), rule }],
    models: modelsAgainst(against),
  });
  return [
    inTails("beats-gaussian", "In the most turbulent windows, heavy-tailed noise beats Gaussian noise.", "gaussian"),
    inTails(
      "beats-cross-entropy",
      "In the most turbulent windows, heavy-tailed noise beats cross-entropy alone.",
      "cross-entropy",
    ),
    inTails(
      "beats-baselines-in-tails",
      "In the most turbulent windows, StochLOB beats the best baseline.",
      "best-baseline",
    ),
    {
      id: "jump-residual-gain",
      text: "At k = 100, StochLOB beats the best baseline on the windows of the highest jump residual.",
      conditions: [gain("tails", HEADLINE_CELL)],
      models: modelsAgainst("best-baseline"),
    },
    {
      id: "gain-holds-later",
      text: "The gain at k = 100 on the jump residual holds in a later period.",
      conditions: [gain("later", { ...HEADLINE_CELL, cutoffs: ["frozen", "refitted"] })],
      models: modelsAgainst("best-baseline"),
      untestable: hasLaterData ? undefined : NO_LATER_DATA,
    },
    {
      id: "beats-known-move",
      text: "The heavy-tailed models beat the part of the label that is already known.",
      conditions: [
        { table: "main", metric: "macroF1Margin", where: { model: heavyTailedNames, horizon: horizons }, above: 0 },
      ],
      models: heavyTailedNames,
    },
    {
      id: "deeplob-under-tuned",
      text: "DeepLOB was under-tuned: an equal search raises its macro F1.",
      conditions: [
        {
          table: "tuned",
          metric: "macroF1Margin",
          where: { model: "deeplob-ofi", recipe: "searched", horizon: horizons },
          above: 0,
          rule: { share: 0.5 },
        },
      ],
      models: ["deeplob-ofi"],
    },
    {
      id: "ofi-heavy-tailed",
      text: "Order-flow imbalance is heavy-tailed, with a tail index under 2.",
      conditions: [{ table: "diagnostics", metric: "ofiIndex", below: 2 }],
      models: [],
    },
  ];
}
