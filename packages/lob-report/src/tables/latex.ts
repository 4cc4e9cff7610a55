import { max, sum } from "d3-array";
import { latexText } from "./latex-text.js";
import { columnsOf, isText, splitToFit, type Column, type Grid, type Layout } from "./layout.js";

/** Characters of \footnotesize across a page with margins of an inch. */
const PAGE_WIDTH = 112;
/** Longer headings, names and flags wrap. */
const WRAP_AT = { heading: 12, text: 26 };
const EMS_A_CHARACTER = 0.52;

const longest = (texts: string[]): number => max(texts, (text) => text.length) ?? 0;
const ems = (characters: number): string => `${(characters * EMS_A_CHARACTER).toFixed(1)}em`;

function widthOf(column: Column): number {
  const body = Math.min(longest(column.texts), isText(column) ? WRAP_AT.text : Infinity);
  return Math.max(body, Math.min(column.heading.length, WRAP_AT.heading));
}

const spanOf = (columns: Column[]): number => sum(columns, (column) => widthOf(column) + 1.5);
const labelWidth = (columns: Column[]): number => Math.max(spanOf(columns) - 1.5, WRAP_AT.heading);

/** Characters beyond the page's width. */
function excess({ leading, metrics, trailing }: Grid): number {
  const metricWidths = metrics.map(({ label, columns }) =>
    Math.max(spanOf(columns), Math.min(label.length, WRAP_AT.heading) + 1.5),
  );
  return spanOf([...leading, ...trailing]) + sum(metricWidths) - PAGE_WIDTH;
}

function wrapped(text: string, width: number, place: "b" | "t", alignment: string): string {
  if (text.length <= width) return latexText(text);
  return `\\parbox[${place}]{${ems(width)}}{\\${alignment} ${latexText(text)}\\strut}`;
}

function cell(column: Column, row: number, flagWidth: number): string {
  const text = column.texts[row]!;
  if (isText(column)) return wrapped(text, column.kind === "flags" ? flagWidth : WRAP_AT.text, "t", "raggedright");
  return latexText(text.replace(/(?<!e)-/g, "−"));
}

const line = (texts: string[]): string => `${texts.join(" & ")} \\\\`;

function headings(grid: Grid): string[] {
  const { leading, metrics, trailing } = grid;
  const heading = (column: Column): string =>
    wrapped(column.heading, widthOf(column), "b", isText(column) ? "raggedright" : "raggedleft");
  if (metrics.every(({ columns }) => columns.length === 1)) {
    const labels = metrics.map(({ label, columns }) => wrapped(label, labelWidth(columns), "b", "raggedleft"));
    return [line([...leading.map(heading), ...labels, ...trailing.map(heading)])];
  }
  const labels = metrics.map(
    ({ label, columns }) =>
      `\\multicolumn{${columns.length}}{c}{${wrapped(label, labelWidth(columns), "b", "centering")}}`,
  );
  let last = leading.length;
  const rules = metrics.map(({ columns }) => `\\cmidrule(lr){${last + 1}-${(last += columns.length)}}`);
  return [line([...leading.map(() => ""), ...labels]), rules.join(" "), line(columnsOf(grid).map(heading))];
}

function longtable(grid: Grid, caption: string, continued: boolean): string[] {
  const columns = columnsOf(grid);
  // One metric cannot be split, so where it is too wide the flags give way.
  const flagWidth = Math.max(WRAP_AT.heading, sum(grid.trailing, widthOf) - Math.max(0, excess(grid) + 2));
  const head = ["\\toprule", ...headings(grid), "\\midrule"];
  const again = `\\caption[]{${caption} (continued)} \\\\`;
  return [
    // Every longtable takes a number, even one that only carries further columns.
    ...(continued ? ["\\addtocounter{table}{-1}"] : []),
    `\\begin{longtable}{${columns.map((column) => (isText(column) ? "l" : "r")).join("")}}`,
    continued ? again : `\\caption{${caption}} \\\\`,
    ...head,
    "\\endfirsthead",
    again,
    ...head,
    "\\endhead",
    "\\bottomrule",
    "\\endfoot",
    ...grid.startsGroup.map(
      (starts, row) => (starts ? "\\addlinespace\n" : "") + line(columns.map((column) => cell(column, row, flagWidth))),
    ),
    "\\end{longtable}",
  ];
}

/** A fragment to \input. */
export function latexTable({ table, provenance, grids, notes }: Layout): string {
  const caption = latexText(`${table.title.replace(/[^.?!]$/u, "$&.")} ${provenance.label}`);
  const parts = grids.flatMap((grid) => splitToFit(grid, (part) => excess(part) <= 0));
  return [
    "% Needs \\usepackage{booktabs,longtable}.",
    "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}\\setlength{\\LTcapwidth}{\\linewidth}",
    ...(parts.length === 0 ? [`\\noindent\\textbf{${caption}}\\par`] : []),
    ...parts.flatMap((part, at) => longtable(part, caption, at > 0)),
    "\\raggedright",
    ...notes.map((note) => `\\noindent ${latexText(note)}\\par`),
    "\\endgroup\\bigskip\n",
  ].join("\n");
}
