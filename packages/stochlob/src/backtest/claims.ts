import type { Claim, ClaimContext, Condition } from "@lob-papers/lob-study";
import { publishedBaselines } from "../models.js";
import type { CutoffKind } from "./cutoffs.js";
import type { Mode } from "./flaws.js";
import { EQUAL_WEIGHT } from "./league.js";
import { LEAD } from "./published.js";
import type { BacktestSettings } from "./settings.js";

function beats(rivals: string[], mode: Mode, cutoffs: CutoffKind): Pick<Claim, "conditions" | "models"> {
  const condition: Condition = {
    table: "backtest",
    metric: "growthMargin",
    where: { mode, cutoffs, model: LEAD, rival: rivals },
    above: 0,
  };
  return { conditions: [condition], models: [LEAD, ...rivals.filter((rival) => rival !== EQUAL_WEIGHT)] };
}

export function backtestClaims({ settings }: Pick<ClaimContext<BacktestSettings>, "settings">): Claim[] {
  return [
    {
      id: "backtest-beats-baselines",
      text: "Under the released backtest's rules, jump-Poisson earns more than every baseline.",
      ...beats(publishedBaselines, "as-released", "paper"),
    },
    {
      id: "backtest-beats-equal-weight",
      text: "Under the released backtest's rules, jump-Poisson earns more than the equal-weight portfolio.",
      ...beats([EQUAL_WEIGHT], "as-released", "paper"),
    },
    {
      id: "backtest-survives-tuning",
      text: "Jump-Poisson earns more than every baseline when each model's cutoffs are tuned on validation.",
      ...beats(publishedBaselines, settings.mode, "tuned"),
    },
    {
      id: "backtest-survives-corrections",
      text: "Jump-Poisson earns more than every baseline and the equal-weight portfolio once the backtest is corrected.",
      ...beats([...publishedBaselines, EQUAL_WEIGHT], "corrected", "paper"),
      untestable: settings.mode === "corrected" ? undefined : "the models were trained as released",
    },
  ];
}

export const backtestDepartures = [
  "The backtest trains each model once and trades it under both modes' rules. By default it trains on adjusted prices, with one validation period for all stocks; mode=as-released trains as the paper did.",
  "In the backtest no window crosses a suspension, no label in sample ends out of sample, and a stock that is suspended on the day after a buy is labelled by its last close.",
  "On dated bars the backtest charges the stamp duty then in force, and STAR stocks trade 200 shares or more.",
];
