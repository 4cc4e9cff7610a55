// The conditions that every model shares, in words and with their units.
import { counted, formatCount, formatList, groupBy } from "@lob-papers/lob-core";
import { isSupplied } from "@lob-papers/lob-study";
import type { Field, Ground } from "./contests.js";
import { clockOf, type Settings } from "./settings.js";

const LABELS = { "future-mean": "the mean of the mids over the horizon", "future-mid": "the mid at the horizon" };

function describeSplit({ stretch, scoredStretch }: Settings, { design, series }: Ground): string {
  const folds = isSupplied(series)
    ? "FI-2010's own test days, with the last fifth of each stock's training rows to validate on"
    : `${counted(design.folds, "fold walks", "folds walk")} forward through the last 30% of the rows. Each trains on the rows before it, and validates on their last fifth`;
  const cuts = [
    ...(stretch === "all" ? [] : [`${formatCount(stretch)} rows to train`]),
    ...(scoredStretch === "all" ? [] : [`${formatCount(scoredStretch)} rows each to validate and to test`]),
  ];
  const cut = cuts.length > 0 ? ` A fold uses at most ${cuts.join(" and ")} of each instrument.` : "";
  return `Split: ${folds}. No window or label crosses a split's edge.${cut}`;
}

function describeBudget({ epochs, batchSize, seeds, trials, heavySteps, learningRate }: Settings): string {
  const rate =
    learningRate === undefined
      ? "its own optimiser and learning rate"
      : `its own optimiser at a rate of ${learningRate}`;
  const search = trials > 1 ? `, and a search of ${trials} trials in each fold` : "";
  const cut =
    heavySteps === "all"
      ? ""
      : ` Heavy models stop after ${counted(heavySteps, "step")}, so their rows say nothing of them.`;
  return `Budget: each network gets at most ${counted(epochs!, "epoch")} in batches of ${batchSize} windows, ${counted(seeds.length, "seed")}, ${rate}${search}.${cut}`;
}

export function describeConditions(settings: Settings, ground: Ground, { entrants, outsiders }: Field): string[] {
  const { window, label, flatShare, models } = settings;
  const { unit, perRow } = clockOf(settings);
  const { levels, instruments } = ground.series.result;
  const chosen = entrants.filter(({ name }) => models.includes(name));
  const inputs = Array.from(
    groupBy(chosen, ({ features }) => features.title),
    ([title, own]) => `${title} for ${own.map(({ name }) => name).join(", ")}`,
  );
  return [
    `Clock: one row for every ${perRow} ${unit} of ${formatList(instruments)}, to ${counted(levels!, "level")}. A window is ${window} rows, and horizons count ${unit}.`,
    isSupplied(ground.series)
      ? "Label: FI-2010's own."
      : `Label: ${LABELS[label]}, against the mid now. Its band makes ${(100 * flatShare).toFixed(1)}% of each fold's training labels flat, ties aside.`,
    describeSplit(settings, ground),
    describeBudget(settings),
    ...(inputs.length > 0 ? [`Inputs: ${inputs.join("; ")}.`] : []),
    ...outsiders.map(
      ({ name, path }) =>
        `${name} is read from ${path}, and covers the samples ${ground.tag}. Its budget, and what it was trained on, cannot be checked.`,
    ),
  ];
}
