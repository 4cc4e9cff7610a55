// `compare` is a paper whose models are those of the others.
import { statSync } from "node:fs";
import { defaultSimulation, InputError } from "@lob-papers/lob-core";
import { definePaper, rules, type Paper, type PaperModels, type TableDefinition } from "@lob-papers/lob-study";
import type { Field } from "./contests.js";
import type { FittedFold } from "./folds.js";
import { rosterOf, type Entrant } from "./roster.js";
import { compareSettings, quick, type Settings } from "./settings.js";
import type * as Tables from "./tables.js";

export const COMPARE = "compare";

/** From `--predictions NAME=FILE`. */
export function outsiderOf(assignment: string): Field["outsiders"][number] {
  const [, name, path] = /^(\w[\w.+-]{0,59})=(.+)$/s.exec(assignment) ?? [];
  if (name === undefined || path === undefined) {
    throw new InputError(
      `--predictions needs NAME=FILE, as in mine=predictions.csv, but got "${assignment}". A name is up to 60 letters, digits, dots and dashes.`,
    );
  }
  return { name, path };
}

function outsidersOf(assignments: string[], taken: string[]): Field["outsiders"] {
  const names = new Set(taken);
  return assignments.map((assignment) => {
    const { name, path } = outsiderOf(assignment);
    if (names.has(name)) throw new InputError(`--predictions cannot use the name ${name}: another row has it.`);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${path}.`);
    names.add(name);
    return { name, path };
  });
}

function modelsOf(entrants: Entrant[]): PaperModels {
  const named = (model: string): Entrant | undefined =>
    entrants.find(({ name, fullName }) => model === name || model === fullName);
  return {
    classifiers: [],
    learnerOf: (model) => named(model)?.learner,
    inputsOf({ sampling, features: fitted }: FittedFold, model) {
      const { features } = named(model)!;
      return { ...features.describe(fitted), feed: { books: sampling }, preparation: features.preparation, fitted };
    },
  };
}

/** `predictions` are as `--predictions` takes them. */
export function comparePaper(papers: Paper[], predictions: string[] = []): Paper<Settings> {
  const { entrants, usual } = rosterOf(papers);
  const names = entrants.map(({ name }) => name);
  const field = { entrants, outsiders: outsidersOf(predictions, [...names, ...rules.map(({ name }) => name)]) };
  // Loaded when they run, so that `replicate list` starts quickly.
  const table = (title: string, name: keyof typeof Tables): TableDefinition<Settings> => ({
    title,
    make: async (study) => (await import("./tables.js"))[name](study, field),
  });
  return definePaper<Settings>({
    id: COMPARE,
    title: "The papers' classifiers and the baselines, on equal terms",
    source: "lob-papers",
    settings: compareSettings(names, usual),
    quick,
    budget: {},
    simulation: defaultSimulation,
    tables: {
      main: table("The ranking", "rankingTable"),
      folds: table("Each fold alone", "foldsTable"),
      scores: table("Every score", "scoresTable"),
    },
    models: modelsOf(entrants),
    claims: () => [],
    departures: [
      "Every model gets this run's clock, window, label, split and budget in place of its paper's, so no score here stands for a published one.",
    ],
    needs: ({ hasBooks, kind }) => (hasBooks && kind !== "panel" ? undefined : "order books"),
    isPaperData: () => Promise.resolve(false),
  });
}
