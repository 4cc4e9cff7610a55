// A claim is data: its cells, its rule over them and its margin are fixed before any result is seen.
import { holm, pValue, SIGNIFICANCE } from "@lob-papers/lob-core";
import { capitalised, describeKeys } from "./model.js";
import type { Cell, ClaimResult, Keys, Table, Verdict } from "./results.js";
import { styleOf } from "./tables/metric-styles.js";

/** Some cells of a table lie above a bound, below one, or between two. The cells are one family for Holm. */
export interface Condition {
  table: string;
  metric: string;
  /** Every combination of these keys' values must have a cell. A key that is not named may have any value. */
  where?: Record<string, Keys[string] | readonly Keys[string][]>;
  above?: number;
  below?: number;
  /** How many cells must: all by default. A share is rounded up, so "7 of 10" also applies to four stocks. */
  rule?: "all" | "any" | { atLeast: number } | { share: number };
  /** It is needed for support, but its failure does not contradict the claim. */
  supportOnly?: boolean;
}

export interface Claim {
  id: string;
  /** The sentence, from the paper or its review. */
  text: string;
  /** All must hold. The first gives the claim's number, unless another contradicts it. */
  conditions: [Condition, ...Condition[]];
  /** What `--claims` trains. */
  models: string[];
  /** Why this run cannot test it, whatever the cells say. */
  untestable?: string;
}

/** How a run's settings stand to the paper's. */
export interface Protocol {
  /** Why the budget is less than the paper's. */
  cut?: string;
  modified: boolean;
}

interface Outcome {
  verdict: Verdict;
  reasons: string[];
  deciding?: Cell;
}

function combinations(where: Condition["where"] = {}): Keys[] {
  return Object.entries(where).reduce<Keys[]>(
    (found, [name, values]) => found.flatMap((keys) => [values].flat().map((value) => ({ ...keys, [name]: value }))),
    [{}],
  );
}

function cellsNeeded({ rule = "all" }: Condition, count: number): number {
  if (typeof rule === "string") return rule === "all" ? count : 1;
  return "share" in rule ? Math.ceil(rule.share * count - 1e-9) : rule.atLeast;
}

function weigh(condition: Condition, tables: readonly Table[]): Outcome {
  const { metric, above = -Infinity, below = Infinity } = condition;
  const table = tables.find(({ id }) => id === condition.table);
  if (!table) return { verdict: "not-tested", reasons: [`the table ${condition.table} was not made`] };
  if (table.skipped) return { verdict: "not-tested", reasons: [table.skipped] };

  const wanted = combinations(condition.where);
  const groups = wanted.map((keys) =>
    table.cells.filter(
      (cell) => cell.metric === metric && Object.entries(keys).every(([name, value]) => cell.keys[name] === value),
    ),
  );
  const cells = groups.flat();
  const needed = cellsNeeded(condition, cells.length);
  // Positive inside the bounds, and negative outside.
  const slack = ({ value }: Cell): number => Math.min(value! - above, below - value!);
  const strength = (cell: Cell): number => slack(cell) / (cell.uncertainty?.standardError ?? 1) || 0;
  const ranked = cells.filter(({ value }) => value !== null).sort((a, b) => strength(b) - strength(a) || 0);
  const deciding = ranked[Math.min(needed, ranked.length) - 1];

  const absent = wanted.filter((_, index) => groups[index]!.length === 0).map(describeKeys);
  const obstacles = [
    ...(absent[0] ? [`no result for ${absent[0]}${absent.length > 1 ? ` and ${absent.length - 1} more` : ""}`] : []),
    ...(!absent[0] && cells.length < Math.max(1, needed) ? [`the table ${table.id} has too few cells`] : []),
    ...cells.flatMap(({ limits, uncertainty }) => limits ?? (uncertainty ? [] : ["a cell has no interval"])),
  ];
  if (obstacles.length > 0) return { verdict: "not-tested", reasons: obstacles, deciding };

  const adjusted = holm(cells.map((cell) => pValue(slack(cell), cell.uncertainty!)));
  const clear = cells.filter((_, index) => adjusted[index]! < SIGNIFICANCE);
  const holding = clear.filter((cell) => slack(cell) > 0).length;
  const failing = clear.length - holding;
  const refuted = cells.length - failing < needed && !condition.supportOnly;
  return {
    verdict: holding >= needed ? "supported" : refuted ? "contradicted" : "inconclusive",
    reasons: [
      `it holds in ${holding} of ${cells.length} ${cells.length === 1 ? "cell" : "cells"} and fails in ${failing}`,
    ],
    deciding,
  };
}

function describeRule(condition: Condition, tables: readonly Table[]): string {
  const { table, metric, where = {}, above, below, rule = "all", supportOnly } = condition;
  const bounds = [above === undefined ? [] : `above ${above}`, below === undefined ? [] : `below ${below}`].flat();
  const howMany =
    typeof rule === "string"
      ? { all: "every cell", any: "any cell" }[rule]
      : `at least ${"share" in rule ? `${Math.round(100 * rule.share)}%` : rule.atLeast} of the cells`;
  const keys = Object.entries(where).map(([name, values]) => `${name} ${[values].flat().join(", ")}`);
  const cells = `${howMany} of ${table}${keys.length > 0 ? ` (${keys.join("; ")})` : ""}`;
  const role = supportOnly ? ", which can only support the claim" : "";
  const style = tables.find(({ id }) => id === table)?.metrics?.[metric] ?? styleOf(metric);
  return `${style?.label ?? metric} is ${bounds.join(" and ")} in ${cells}${role}`;
}

const sentence = (clauses: string[], joint: string): string =>
  `${capitalised(clauses.join(joint))}.`.replace(/\.\.$/, ".");

/** A verdict speaks only of the data used. */
export function judge(claim: Claim, tables: readonly Table[], { cut, modified }: Protocol): ClaimResult {
  const outcomes = claim.conditions.map((condition) => weigh(condition, tables));
  const having = (verdict: Verdict): Outcome[] => outcomes.filter((outcome) => outcome.verdict === verdict);
  const obstacles = [cut ?? [], claim.untestable ?? [], ...having("not-tested").map(({ reasons }) => reasons)].flat();
  const verdict =
    obstacles.length > 0
      ? "not-tested"
      : ((["contradicted", "inconclusive"] as const).find((worse) => having(worse).length > 0) ?? "supported");
  const { value = null, low = null, high = null } = (having("contradicted")[0] ?? outcomes[0]!).deciding ?? {};
  return {
    id: claim.id,
    text: claim.text,
    value,
    low,
    high,
    verdict,
    rule: sentence(
      claim.conditions.map((condition) => describeRule(condition, tables)),
      "; and ",
    ),
    reason: sentence(obstacles.length > 0 ? [...new Set(obstacles)] : outcomes.flatMap(({ reasons }) => reasons), "; "),
    tables: [...new Set(claim.conditions.map(({ table }) => table))],
    modifiedProtocol: modified,
  };
}
