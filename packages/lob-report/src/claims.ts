import type { ClaimResult, Verdict } from "@lob-papers/lob-study";
import { formatInterval, formatNumber, type NumberStyle } from "./numbers.js";

export const VERDICTS: Record<Verdict, string> = {
  supported: "supported",
  contradicted: "contradicted",
  inconclusive: "inconclusive",
  "not-tested": "not tested",
};

export const MODIFIED = "modified protocol";

/** The deciding cell and its interval, or nothing where there is none. */
export function evidence(claim: ClaimResult): string {
  if (claim.value === null) return "";
  // All three to the decimal places that give the largest three figures.
  const largest = Math.max(...[claim.value, claim.low, claim.high].map((each) => Math.abs(each ?? 0)));
  const digits = Math.max(0, 2 - Math.floor(Math.log10(largest || 1)));
  const style: NumberStyle = digits > 6 ? { format: "significant" } : { digits };
  return `${formatNumber(claim.value, style)} ${formatInterval(claim, style)}`.trim();
}
