import { loadDataset, type FitReport, type Learner } from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

type Uses = { learner: (options: unknown) => Learner };

export async function fit({
  uses,
  settings,
  inputs,
  folder,
  runtime,
  onProgress,
  checkpoint,
}: TaskContext<{ options: unknown; seed: number }, Uses, "dataset">): Promise<FitReport> {
  const learner = uses.learner(settings.options);
  const { model, report } = await learner.fit(await loadDataset(inputs.dataset), {
    ...runtime,
    seed: settings.seed,
    onProgress,
    checkpoint,
  });
  await learner.save(model, folder);
  return report;
}
