import type { ClaimResult, Results } from "@lob-papers/lob-study";
import { max, sum } from "d3-array";
import stringWidth from "string-width";
import { evidence, MODIFIED, VERDICTS } from "./claims.js";
import { provenance } from "./provenance.js";
import { columnsOf, isText, layOut, splitToFit, type Column, type Grid, type Layout } from "./tables/layout.js";
import { oneLine } from "./text.js";

const GAP = "  ";

interface Line {
  /** One for each column. */
  texts: string[];
  spaced?: boolean;
}

/** A terminal is narrow, so a row's published values go on a line of their own, under ours. */
function linesOf(grid: Grid, publishedLabel: string): { columns: Column[]; lines: Line[] } {
  const published = new Map<Column, string[]>();
  const metrics = grid.metrics.map((metric) => {
    const value = { ...metric.columns.find(({ kind }) => kind === "value")!, heading: metric.label };
    published.set(value, metric.columns.find(({ kind }) => kind === "published")?.texts ?? []);
    return {
      ...metric,
      columns: [value, ...metric.columns.filter(({ kind }) => kind !== "published" && kind !== "value")],
    };
  });
  const blank: Column = { kind: "key", heading: "", texts: grid.rows.map(() => "") };
  const leading = grid.leading.some(isText) ? grid.leading : [blank, ...grid.leading];
  const columns = columnsOf({ ...grid, leading, metrics });
  const lastKey = leading.findLastIndex(isText);
  const body = grid.startsGroup.flatMap((spaced, row): Line[] => {
    const ours = { texts: columns.map(({ texts }) => texts[row]!), spaced };
    const theirs = columns.map((column) => published.get(column)?.[row] ?? "");
    return theirs.some(Boolean) ? [ours, { texts: theirs.with(lastKey, GAP + publishedLabel) }] : [ours];
  });
  return { columns, lines: [{ texts: columns.map(({ heading }) => heading) }, ...body] };
}

const widthsOf = (lines: Line[]): number[] =>
  lines[0]!.texts.map((_, at) => max(lines, ({ texts }) => stringWidth(texts[at]!))!);

function gridText(grid: Grid, publishedLabel: string): string {
  const { columns, lines } = linesOf(grid, publishedLabel);
  const widths = widthsOf(lines);
  const padded = (text: string, at: number): string => {
    const room = " ".repeat(widths[at]! - stringWidth(text));
    return isText(columns[at]!) ? text + room : room + text;
  };
  return lines.map(({ texts, spaced }) => (spaced ? "\n" : "") + texts.map(padded).join(GAP).trimEnd()).join("\n");
}

function tableText(paper: string, { table, provenance, grids, notes }: Layout, width: number): string {
  const fits = (part: Grid): boolean =>
    width === Infinity || sum(widthsOf(linesOf(part, provenance.published).lines), (own) => own + GAP.length) <= width;
  const blocks = [
    `${oneLine(`${paper} ${table.id}: ${table.title}`)}\n${oneLine(provenance.label)}`,
    ...grids.flatMap((grid) => splitToFit(grid, fits)).map((part) => gridText(part, provenance.published)),
    notes.join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

function claimText(claim: ClaimResult): string {
  const detail = [evidence(claim), claim.modifiedProtocol && `(${MODIFIED})`, claim.reason].filter(Boolean).join(GAP);
  return [
    VERDICTS[claim.verdict].padEnd(14) + oneLine(`${claim.text} [${claim.id}]`),
    " ".repeat(14) + oneLine(detail),
  ].join("\n");
}

/** The tables, and last the claims, which stay on the screen. A table wider than `width` is cut between metrics. */
export function terminalText(results: Results, width = Infinity): string {
  const { paper, tables, claims, pending = [] } = results;
  const names = provenance(results);
  const blocks = tables.map((table) => tableText(paper, layOut(table, names), width));
  if (claims.length > 0)
    blocks.push(`${oneLine(paper)} claims\n${oneLine(names.label)}`, claims.map(claimText).join("\n"));
  if (pending.length > 0) blocks.push(oneLine(`The run is not finished. Still to come: ${pending.join(", ")}.`));
  return blocks.join("\n\n");
}
