// The library: runs the installed papers, and opens their saved models and those of `compare`.
import { openSavedModel, type Forecaster, type Paper } from "@lob-papers/lob-study";
import { comparePaper } from "./compare/paper.js";
import { allPapers } from "./own-papers.js";

export { findData } from "@lob-papers/lob-core";
export type { BookUpdate, LiveFeed, TradeUpdate } from "@lob-papers/lob-core";
export { writeReport } from "@lob-papers/lob-report";
export { runPaper } from "@lob-papers/lob-study";
export type { Forecast, Forecaster, ForecastStream, Results, RunOptions } from "@lob-papers/lob-study";
export { loadPaper } from "./papers.js";

export interface OpenOptions {
  /** Papers of your own, beside the installed ones. */
  papers?: Paper[];
  threads?: number;
}

/** Opens a folder under a run's models/. */
export async function openModel(folder: string, { papers = [], threads }: OpenOptions = {}): Promise<Forecaster> {
  const all = await allPapers(papers);
  return openSavedModel(folder, [...all, comparePaper(all)], threads);
}
