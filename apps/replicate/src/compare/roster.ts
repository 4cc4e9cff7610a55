// Every classifier that can be compared, by name.
import { baselines } from "@lob-papers/lob-baselines";
import { bookFeatures, rules, type Classifier, type Features, type Paper } from "@lob-papers/lob-study";

export type Entrant = Classifier & { features: Features };

export interface Roster {
  entrants: Entrant[];
  /** The names that run unless others are chosen. */
  usual: string[];
}

const USUAL_BASELINES = ["deeplob", "logreg"];

/**
 * The papers' classifiers, then the baselines that no paper has given features of its own, on z-scored books. A name
 * that an earlier paper has taken becomes `paper.name`.
 */
export function rosterOf(papers: Pick<Paper, "id" | "models">[]): Roster {
  const entrants = new Map<string, Entrant>();
  const leads: string[] = [];
  for (const { id, models } of papers) {
    for (const [place, classifier] of (models?.classifiers ?? []).entries()) {
      const isTaken = entrants.has(classifier.name) || rules.some(({ name }) => name === classifier.name);
      const name = isTaken ? `${id}.${classifier.name}` : classifier.name;
      entrants.set(name, { ...classifier, name, features: classifier.features ?? bookFeatures });
      if (place === 0) leads.push(name);
    }
  }
  for (const baseline of Object.values(baselines))
    if (!entrants.has(baseline.name)) entrants.set(baseline.name, { ...baseline, features: bookFeatures });
  return { entrants: [...entrants.values()], usual: [...new Set([...leads, ...USUAL_BASELINES])] };
}
