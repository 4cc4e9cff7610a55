import type { Recipe } from "./recipe.js";

const cosine = (share: number): number => (1 + Math.cos(Math.PI * share)) / 2;

function countPlateaus(losses: readonly number[], patience: number): number {
  let [lowest, stalled, plateaus] = [Infinity, 0, 0];
  for (const loss of losses) {
    stalled = loss < lowest ? 0 : stalled + 1;
    lowest = Math.min(lowest, loss);
    if (stalled === patience) [stalled, plateaus] = [0, plateaus + 1];
  }
  return plateaus;
}

/** The rate at a step (from 0), given the training loss of each finished epoch. */
export function learningRateAt(
  { learningRate, schedule, epochs }: Recipe,
  step: number,
  stepsPerEpoch: number,
  losses: readonly number[],
): number {
  const epochsDone = Math.floor(step / stepsPerEpoch);
  switch (schedule?.kind) {
    case undefined:
      return learningRate;
    case "cosine-by-epoch":
      return learningRate * cosine(epochsDone / epochs);
    case "cosine-by-step": {
      const { warmUpSteps } = schedule;
      return (
        learningRate *
        (step < warmUpSteps
          ? (step + 1) / warmUpSteps
          : cosine((step - warmUpSteps) / (epochs * stepsPerEpoch - warmUpSteps)))
      );
    }
    case "stages":
      return learningRate * (schedule.stages.findLast(({ fromEpoch }) => fromEpoch <= epochsDone + 1)?.factor ?? 1);
    case "plateau":
      return learningRate * (schedule.factors.slice(0, countPlateaus(losses, schedule.patience)).at(-1) ?? 1);
  }
}
