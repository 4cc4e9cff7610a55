// Every classifier that can be compared, by name.
import { isDeepStrictEqual } from "node:util";
import { baselines } from "@lob-papers/lob-baselines";
import { bookFeatures, rules, type Classifier, type Features, type Paper } from "@lob-papers/lob-study";

/** `fullName` is `paper.name`, which stands for it whichever other papers there are. */
export type Entrant = Classifier & { features: Features; fullName?: string };

export interface Roster {
  entrants: Entrant[];
  /** The names that run unless others are chosen. */
  usual: string[];
}

const USUAL_BASELINES = ["deeplob", "logreg"];

/**
 * The papers' classifiers, then the baselines that no paper has given features of its own, on z-scored books. A name
 * that stands for other code becomes `paper.name`, or a saved model would open with that code.
 */
export function rosterOf(papers: Pick<Paper, "id" | "models">[]): Roster {
  const entrants = new Map<string, Entrant>();
  const leads: string[] = [];
  for (const { id, models } of papers) {
    for (const [place, classifier] of (models?.classifiers ?? []).entries()) {
      const fullName = `${id}.${classifier.name}`;
      const namesake = [...rules, ...Object.values(baselines)].find(({ name }) => name === classifier.name);
      const isTaken =
        entrants.has(classifier.name) || (namesake && !isDeepStrictEqual(namesake.learner, classifier.learner));
      const name = isTaken ? fullName : classifier.name;
      entrants.set(name, { ...classifier, name, fullName, features: classifier.features ?? bookFeatures });
      if (place === 0) leads.push(name);
    }
  }
  for (const baseline of Object.values(baselines))
    if (!entrants.has(baseline.name)) entrants.set(baseline.name, { ...baseline, features: bookFeatures });
  return { entrants: [...entrants.values()], usual: [...new Set([...leads, ...USUAL_BASELINES])] };
}
