import { againstAll, dotFigure, runContest, scoreCells, type Study, type TableContent } from "@lob-papers/lob-study";
import { auxiliary, linearModel, paperModels, reducedModel, signLinear } from "../models.js";
import type { Settings } from "../settings.js";
import { byTarget, r2Cells } from "./cells.js";
import { forEachStock } from "./stocks.js";

export async function formsTable(study: Study<Settings>): Promise<TableContent> {
  const freeB = study.settings.reversal === "free";
  const guesses = [
    signLinear,
    linearModel("sign-var", { signs: true }),
    reducedModel("no-saturation", { lags: 1, freeB, without: "saturation" }),
    reducedModel("linear-volume", { lags: 1, freeB, without: "saturation-and-step" }),
    reducedModel("no-switch", { lags: 1, without: "switch" }),
  ];
  const models = [paperModels(study.settings)["one-lag"], ...guesses.map(auxiliary)];
  const sameTrade = auxiliary(linearModel("same-trade", { sameTrade: true }));

  const cells = await forEachStock(study, async ({ dataset }) => {
    const [forms, hasbrouck] = await Promise.all([
      runContest(study, dataset, models),
      runContest(study, dataset, [sameTrade]),
    ]);
    const explained = await scoreCells(study, byTarget(hasbrouck)[0]!, { metrics: ["r2"] });
    const scores = await r2Cells(study, forms, againstAll(forms, "one-lag"));
    const endOfReturns = scores.findIndex(({ metric }) => metric !== "r2");
    return scores.toSpliced(endOfReturns, 0, ...explained.map((cell) => ({ ...cell, flags: ["not a forecast"] })));
  });
  return {
    cells,
    figures: dotFigure(cells, "r2Margin", "rival", 0),
    notes: [
      `sign-linear is least squares on 1, the last trade's sign and its return. sign-var is the VAR of ${study.settings.lags} lags with signs in place of volumes.`,
      "no-saturation is one-lag with C·v in place of C·tanh(β·v); it keeps the step A·sign(v), which is itself a complete saturation. linear-volume drops that too. no-switch is one-lag with B = 0.",
      "same-trade is Hasbrouck's regression: the VAR with the volume of the very trade whose return it fits. It is not a forecast.",
    ],
  };
}
