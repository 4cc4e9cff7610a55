import type { Cell } from "@lob-papers/lob-study";
import type { Drawing } from "../figures/figure.js";
import { markup, type Markup } from "../markup.js";
import { formatNumber } from "../numbers.js";
import { columnsOf, type Column, type Grid, type Layout, type Metric } from "../tables/layout.js";
import { counted, dataLabel, figureBlock, fileLink, list } from "./parts.js";

export interface DrawnTable {
  /** Of its files and its anchor. */
  name: string;
  layout: Layout;
  drawings: Drawing[];
}

/** With more columns than this, each interval goes under its value, so that the table fits a laptop. */
const MOST_COLUMNS = 12;
/** A long grid repeats its headings at the first group that starts after this many rows. */
const ROWS_UNDER_HEADINGS = 14;

function tooltip(cell: Cell | undefined): string {
  const figures = (value: number | null): string => formatNumber(value, { format: "significant", digits: 4 });
  const { seeds = [], uncertainty, flags = [], limits = [] } = cell ?? {};
  // An error that was not taken from blocks has none.
  const blocks =
    uncertainty?.blockLength &&
    `${counted(Math.floor(uncertainty.blocks), "block")} of ${Math.round(uncertainty.blockLength)}`;
  const effective =
    uncertainty?.effectiveSamples && `effective n ${formatNumber(uncertainty.effectiveSamples, { format: "count" })}`;
  return [seeds.length > 1 && `seeds ${seeds.map(figures).join(", ")}`, blocks, effective, ...flags, ...limits]
    .filter(Boolean)
    .join("; ");
}

const withMinus = (text: string): string => text.replaceAll("-", "−");

function gridBlock(grid: Grid, title: string): Markup {
  const { leading, metrics, trailing, rows } = grid;
  const stacked = columnsOf(grid).length > MOST_COLUMNS;
  const beside = ({ columns }: Metric): Column[] => columns.filter(({ kind }) => !stacked || kind !== "interval");
  const under = ({ columns }: Metric, { kind }: Column): Column | undefined =>
    stacked && kind === "value" ? columns.find((column) => column.kind === "interval") : undefined;
  const twoLines = metrics.some(({ columns }) => columns.length > 1);
  const nameColumn = leading.findLast(({ kind, texts }) => kind === "key" && texts.every(Boolean));
  const classOf = (column: Column, at = 1): string =>
    column.kind + (at === 0 ? " first" : "") + (column === nameColumn ? " name" : "");

  const plainHeading = (column: Column): Markup =>
    markup`<th scope="col" class="${classOf(column)}" rowspan="${twoLines ? 2 : 1}">${column.heading}</th>`;
  const labels = metrics.map(
    (metric) =>
      markup`<th scope="col" class="${twoLines ? "metric" : "first"}" colspan="${beside(metric).length}">${metric.label}</th>`,
  );
  const subheadings = metrics.map((metric) =>
    beside(metric).map((column, at) => {
      const interval = under(metric, column);
      return markup`<th scope="col" class="${classOf(column, at)}">${column.heading}${interval && markup`<small>${interval.heading}</small>`}</th>`;
    }),
  );

  const headings = markup`<tr class="head">${leading.map(plainHeading)}${labels}${trailing.map(plainHeading)}</tr>
    ${twoLines && markup`<tr class="sub">${subheadings}</tr>`}`;

  let headedAt = 0;
  const body = rows.map(({ cells }, row) => {
    const headed =
      grid.startsGroup[row] && row - headedAt >= ROWS_UNDER_HEADINGS && rows.length - row >= ROWS_UNDER_HEADINGS / 2;
    if (headed) headedAt = row;
    const plain = (column: Column): Markup => markup`<td class="${classOf(column)}">${column.texts[row]}</td>`;
    const numbers = metrics.map((metric) =>
      beside(metric).map((column, at) => {
        const detail = column.kind === "value" && tooltip(cells.get(metric.id));
        const interval = under(metric, column)?.texts[row];
        const content = [withMinus(column.texts[row]!), interval && markup`<small>${withMinus(interval)}</small>`];
        return markup`<td class="${classOf(column, at)}"${detail && markup` title="${detail}"`}>${content}</td>`;
      }),
    );
    const kind = row === headedAt ? "top" : grid.startsGroup[row] && "group";
    return markup`${headed && markup`</tbody><tbody>${headings}`}<tr${kind && markup` class="${kind}"`}>${leading.map(plain)}${numbers}${trailing.map(plain)}</tr>`;
  });
  return markup`<div class="scroll" tabindex="0" role="region" aria-label="${title}">
    <table class="grid"><thead>${headings}</thead><tbody>${body}</tbody></table></div>`;
}

export function tableSection({ name, layout: { table, provenance, grids, notes }, drawings }: DrawnTable): Markup {
  const formats = Object.entries({ md: "Markdown", csv: "CSV", tex: "LaTeX" });
  const links = [
    ...(grids.length > 0 ? formats.map(([extension, text]) => fileLink(`tables/${name}.${extension}`, text)) : []),
    ...(table.files ?? []).map((path) => fileLink(path)),
  ];
  return markup`<section id="table-${name}"><h3>${table.title} <code>${table.id}</code></h3>
    <p class="byline">${dataLabel(provenance)} ${links.map((link) => markup`${link} `)}</p>
    ${grids.map((grid) => gridBlock(grid, table.title))}${list(notes, "notes")}<div class="figures">${drawings.map(figureBlock)}</div></section>`;
}
