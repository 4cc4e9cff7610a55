// Messages for a name that the user got wrong.
import { closestMatch } from "leven";

const SHORTEST_PART = 3;

/** A question to end a message with, if a known name is a slip away from `name`, or holds it, or is part of it. */
export function didYouMean(name: string, known: readonly string[]): string {
  const byLetters = new Map(known.map((each) => [each.toLowerCase(), each]));
  const typed = name.toLowerCase();
  // Of names that are equally near, one that was left unfinished is the likelier.
  const all = [...byLetters.keys()].sort((a, b) => Number(b.startsWith(typed)) - Number(a.startsWith(typed)));
  const holds = (whole: string, part: string): boolean => part.length >= SHORTEST_PART && whole.includes(part);
  const nearest =
    closestMatch(typed, all, { maxDistance: Math.min(3, typed.length >> 1) }) ??
    closestMatch(
      typed,
      all.filter((each) => holds(each, typed) || holds(typed, each)),
    );
  return nearest === undefined ? "" : ` Did you mean ${byLetters.get(nearest)}?`;
}

/** For a table, claim, model or setting that a paper lacks. */
export function unknownName(owner: string, kind: string, name: string, known: readonly string[]): string {
  const choice = known.length > 0 ? `Its ${kind}s are: ${known.join(", ")}.` : "It has none.";
  return `${owner} has no ${kind} "${name}". ${choice}${didYouMean(name, known)}`;
}
