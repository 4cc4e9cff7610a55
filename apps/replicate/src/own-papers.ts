import type { Paper } from "@lob-papers/lob-study";
import { loadPaper, loadPapers } from "./papers.js";

/** Those that `--paper` names. */
export function loadOwnPapers(paths: string[] = []): Promise<Paper[]> {
  return Promise.all(paths.map((path) => loadPaper(path)));
}

/** The installed papers and then the user's own, which replace any of the same id. */
export async function allPapers(own: Paper[]): Promise<Paper[]> {
  return [...new Map([...(await loadPapers()), ...own].map((paper) => [paper.id, paper])).values()];
}
