// From the paper's abstract, but for the last, which is our check on its comparison.
import type { Claim, ClaimContext, Condition } from "@lob-papers/lob-study";
import { namesOf, own, rivals, type Settings } from "./protocol.js";

export function claims({ settings: { horizons } }: ClaimContext<Settings>): Claim[] {
  const [both, earlier] = [namesOf(own), namesOf(rivals)];
  const lead = (table: string, model: string[], rival: string[], horizon = horizons): Condition => ({
    table,
    metric: "macroF1Margin",
    where: { model, rival, horizon },
    above: 0,
  });
  return [
    {
      id: "tlob-leads",
      text: "TLOB beats BiN-C(TABL) and DeepLOB at each horizon.",
      models: ["tlob", ...earlier],
      conditions: [lead("main", ["tlob"], earlier)],
    },
    {
      id: "mlp-suffices",
      text: "MLPLOB, which has only dense layers, beats BiN-C(TABL) and DeepLOB at each horizon.",
      models: ["mlplob", ...earlier],
      conditions: [lead("main", ["mlplob"], earlier)],
    },
    {
      id: "long-horizon",
      text: "Attention pays at the longest horizon: there TLOB beats MLPLOB.",
      models: both,
      conditions: [lead("main", ["tlob"], ["mlplob"], [Math.max(...horizons)])],
    },
    {
      id: "spread-hurts",
      text: "TLOB's F1 falls when a move must exceed the spread to count.",
      models: ["tlob"],
      conditions: [
        { table: "spread-band", metric: "macroF1Change", where: { model: "tlob", horizon: horizons }, below: 0 },
      ],
    },
    {
      id: "leads-on-equal-inputs",
      text: "On FI-2010, both models still lead when they read the book alone, as their rivals do.",
      models: [...both, ...earlier],
      conditions: [lead("book-only", both, earlier)],
    },
  ];
}
