import type { ClaimResult, Verdict } from "@lob-papers/lob-study";
import { formatInterval, formatNumber } from "./numbers.js";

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
  const style = { format: "significant" } as const;
  return `${formatNumber(claim.value, style)} ${formatInterval(claim, style)}`.trim();
}
