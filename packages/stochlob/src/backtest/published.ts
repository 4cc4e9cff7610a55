import type { FileSource } from "@lob-papers/lob-core";

/** The variant whose result the paper reports. */
export const LEAD = "stochlob-jump";

/** Under the released rules and the paper's cutoffs, as a review of the paper reports them. */
export const published: Record<string, Record<string, number> | undefined> = {
  [LEAD]: { cagr: 0.3878, sharpe: 1.04, drawdown: 0.232, volatility: 0.3664 },
  "deeplob-ofi": { cagr: 0.3172, sharpe: 0.68 },
  logreg: { cagr: 0.2803, sharpe: 0.69 },
  linvar: { cagr: -0.3866 },
};

const FEISHU_NAMES = 2306;

/** No hashes of Feishu's files are published, so it takes all four, with all the stocks and none of the days left out. */
export function isFeishuData(source: FileSource, read: { instruments: readonly string[] }): boolean {
  const { format, entries, selection = {} } = source;
  return (
    format === "feishu" &&
    entries.length === 4 &&
    selection.from === undefined &&
    selection.to === undefined &&
    read.instruments.filter((name) => /^A\d{6}$/.test(name)).length === FEISHU_NAMES
  );
}
