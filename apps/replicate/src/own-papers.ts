import type { Paper } from "@lob-papers/lob-study";
import { loadPaper, loadPapers, withOwnId } from "./papers.js";

/** Those that `--paper` names. */
export function loadOwnPapers(paths: string[] = []): Promise<Paper[]> {
  return Promise.all(paths.map((path) => loadPaper(path)));
}

/** The installed papers and then the user's own. */
export async function allPapers(own: Paper[]): Promise<Paper[]> {
  const checked = await Promise.all(own.map((paper) => withOwnId(paper, own)));
  return [...new Set([...(await loadPapers()), ...checked])];
}
