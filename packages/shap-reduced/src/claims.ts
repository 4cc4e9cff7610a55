import { NO_LATER_DATA, type Claim, type ClaimContext, type Condition } from "@lob-papers/lob-study";
import { publishedWinShare } from "./published.js";
import { targets, type Settings } from "./settings.js";

/** Models this close in R² are as good as equal. */
export const EQUAL_R2 = 0.002;
/** Of the published R². A smaller margin is rounding, as when two fits end at the same equation. */
export const LAST_DIGIT = 1e-4;
/** A correlation this small counts as none. The paper's falls from about 0.3 to about 0.01. */
const NO_CORRELATION = 0.05;

export function claims({ instruments, hasLaterData }: ClaimContext<Settings>): Claim[] {
  // Named, so that an instrument whose jobs failed leaves a claim untested instead of easier.
  const each = instruments.length > 0 ? { instrument: instruments } : undefined;
  const margin = (
    table: string,
    model: string,
    rival: string,
    target: string | readonly string[],
    more: Partial<Condition> = {},
  ): Condition => ({
    table,
    metric: "r2Margin",
    above: 0,
    ...more,
    where: { ...each, target, model, rival, ...more.where },
  });
  const asOftenAsPublished = (model: string, rival: string, above: number): [Condition, Condition] =>
    targets.map((target) =>
      margin("main", model, rival, target, { above, rule: { share: publishedWinShare(target, model, rival) } }),
    ) as [Condition, Condition];
  const frozen = (rival: string, check: string): Condition =>
    margin("frozen", "one-lag", rival, targets, { where: { check } });
  const freeB = { table: "parameters", where: { ...each, model: "one-lag-free-b", target: targets } };
  const phi = { table: "residuals", where: { ...each, model: "multi-lag" } };

  return [
    ...targets.map((target): Claim => ({
      id: `beats-var-${target}`,
      text: `The one-lag equation beats the VAR on ${target === "return" ? "returns" : "volume"}, for every stock.`,
      conditions: [margin("main", "one-lag", "var", target)],
      models: ["one-lag", "var"],
    })),
    {
      id: "matches-network",
      text: "The one-lag equation matches or beats the network, on 7 stocks in 10 for each target.",
      conditions: asOftenAsPublished("one-lag", "network", -EQUAL_R2),
      models: ["one-lag", "network"],
    },
    {
      id: "beats-sign-linear",
      text: "The form read off the attributions beats least squares on the last trade's sign and return.",
      conditions: [margin("forms", "one-lag", "sign-linear", targets)],
      models: ["one-lag"],
    },
    {
      id: "network-beats-var",
      text: "The network beats the VAR, on 9 stocks in 10 for returns and 7 in 10 for volume.",
      conditions: asOftenAsPublished("network", "var", 0),
      models: ["network", "var"],
    },
    {
      id: "volume-saturates",
      text: "The effect of a trade's volume saturates: one-lag forecasts better than with a straight line for that effect.",
      conditions: [margin("forms", "one-lag", "linear-volume", targets, { above: LAST_DIGIT })],
      models: ["one-lag"],
    },
    {
      id: "phi-removes-correlation",
      text: "The projection φ removes the correlation between the two residuals.",
      conditions: [
        { ...phi, metric: "correlationAfter", above: -NO_CORRELATION, below: NO_CORRELATION },
        { ...phi, metric: "correlationBefore", above: NO_CORRELATION, supportOnly: true },
      ],
      models: ["multi-lag"],
    },
    {
      id: "first-lag-share",
      text: "The first lag holds 0.4 to 0.6 of the attribution, in all four blocks.",
      conditions: [
        {
          table: "attributions",
          metric: "firstLagShare",
          where: { ...each, target: targets, input: targets },
          above: 0.4,
          below: 0.6,
        },
      ],
      models: ["network"],
    },
    {
      id: "multi-lag-volume",
      text: "The multi-lag equation beats the network on volume, for every stock.",
      conditions: [margin("main", "multi-lag", "network", "volume")],
      models: ["multi-lag", "network"],
    },
    {
      id: "multi-lag-return",
      text: "Further lags add nothing on returns.",
      conditions: [
        margin("main", "multi-lag", "one-lag", "return", { above: undefined, below: EQUAL_R2 }),
        // Lags that do harm add nothing either.
        margin("main", "multi-lag", "one-lag", "return", { above: -EQUAL_R2, supportOnly: true }),
      ],
      models: ["multi-lag", "one-lag"],
    },
    {
      id: "reversal",
      text: "The bracket on the last trade's sign is positive after no move and negative after a large one, even with B free.",
      conditions: [
        { ...freeB, metric: "bracketAtLargeMove", below: 0 },
        { ...freeB, metric: "A", above: 0 },
      ],
      models: ["one-lag"],
    },
    {
      id: "later-period",
      text: "Frozen, the one-lag equation still beats a frozen and a refitted VAR in a later period.",
      conditions: hasLaterData
        ? [frozen("var", "later"), frozen("refitted-var", "later, second half")]
        : [frozen("var", "halves"), frozen("refitted-var", "halves")],
      models: ["one-lag", "var"],
      untestable: hasLaterData ? undefined : NO_LATER_DATA,
    },
    {
      id: "other-instruments",
      text: "Frozen, the one-lag equation still beats a frozen and a refitted VAR on instruments that it was not fitted on.",
      conditions: [frozen("var", "transfer"), frozen("refitted-var", "transfer")],
      models: ["one-lag", "var"],
      untestable: instruments.length === 1 ? "the data holds only one instrument" : undefined,
    },
    {
      id: "after-costs",
      text: "The one-lag return forecast earns something after the spread, on at least one stock.",
      conditions: [{ table: "costs", metric: "netBps", where: { ...each, model: "one-lag" }, above: 0, rule: "any" }],
      models: ["one-lag"],
    },
  ];
}
