import type { Figure, JobRecord, Layer, Panel } from "@lob-papers/lob-study";
import { variantOf } from "../jobs.js";

/** All of one model's fits, with a colour for each variant. Nothing for a model that has no epochs. */
export function learningCurves(model: string, jobs: JobRecord[]): Figure | undefined {
  const trained = jobs.filter(({ epochs }) => epochs?.length);
  if (trained.length === 0) return undefined;
  const validated = trained.some(({ epochs }) => epochs!.some(({ validation }) => Number.isFinite(validation)));
  const panel = (label: string, field: "trainLoss" | "validation"): Panel => ({
    x: { label: "epoch" },
    y: { label },
    layers: trained.flatMap(({ keys, epochs = [], bestEpoch = epochs.length }): Layer[] => {
      const [name, y] = [variantOf(keys) || model, epochs.map((epoch) => epoch[field])];
      return [
        { mark: "line", name, x: y.map((_, at) => at + 1), y },
        { mark: "dot", name, x: [bestEpoch], y: [y[bestEpoch - 1] ?? null] },
      ];
    }),
  });
  return {
    id: model,
    title: `Learning curves of ${model}`,
    caption: "One line for each fit. A dot marks the epoch that was kept.",
    panels: [panel("training loss", "trainLoss"), ...(validated ? [panel("validation score", "validation")] : [])],
  };
}
