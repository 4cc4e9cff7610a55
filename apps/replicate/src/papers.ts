import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError } from "@lob-papers/lob-core";
import { didYouMean, type Paper } from "@lob-papers/lob-study";
import { isPath, loadOutsidePaper } from "./outside-paper.js";

interface Manifest {
  dependencies: Record<string, string>;
  /** The id of the paper that the package exports by default. */
  lobPaper?: string;
}

const require = createRequire(import.meta.url);

/** Package names by paper id: every dependency of this app whose manifest has a `lobPaper` field. */
function paperPackages(): Map<string, string> {
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as Manifest;
  const ours = Object.keys(dependencies).filter((name) => name.startsWith("@lob-papers/"));
  return new Map(
    ours.flatMap((name) => {
      const { lobPaper } = require(`${name}/package.json`) as Manifest;
      return lobPaper ? [[lobPaper, name] as const] : [];
    }),
  );
}

/** A saved model names its paper by id alone, so it would be opened with the other paper's code. */
export async function withOwnId(paper: Paper, others: Paper[] = []): Promise<Paper> {
  const { id } = paper;
  const { COMPARE } = await import("./compare/paper.js");
  const holder = paperPackages().has(id) ? await loadPaper(id) : others.find((other) => other.id === id);
  if (id === COMPARE || (holder && holder !== paper)) {
    throw new InputError(
      `Two papers have the id "${id}", so their saved models could not be told apart. Give yours an id of its own.`,
    );
  }
  return paper;
}

/** By its id, or by the path of a paper outside this app. A wrong id may also be a slip for one of `otherWords`. */
export async function loadPaper(id: string, otherWords: string[] = []): Promise<Paper> {
  if (isPath(id)) return withOwnId(await loadOutsidePaper(id));
  const packages = paperPackages();
  const name = packages.get(id);
  if (!name) {
    const ids = [...packages.keys()];
    const hint = existsSync(id)
      ? ` For the folder of that name, write ./${id}.`
      : didYouMean(id, [...ids, ...otherWords]);
    throw new InputError(`There is no paper "${id}". The papers are: ${ids.join(", ")}.${hint}`);
  }
  return ((await import(name)) as { default: Paper }).default;
}

export function loadPapers(): Promise<Paper[]> {
  return Promise.all([...paperPackages().keys()].map((id) => loadPaper(id)));
}
