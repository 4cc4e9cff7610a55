// FI-2010 (Ntakaris et al., arXiv 1705.03233): 149 lines a file, one column a sample, five stocks one after another.
import { isDeepStrictEqual } from "node:util";
import { formatCount, InputError } from "../errors.js";
import { entryLabel, plainName, type Entry } from "../files/entries.js";
import { NumberScanner } from "../files/scanner.js";
import { describeSelection } from "../market/selection.js";
import type { BookSeries, Segment } from "../samples/series.js";
import type { Format, SampledData } from "./format.js";

const NAME = /^(Train|Test)_Dst_(No)?Auction_(ZScore|DecPre|MinMax)_CF_\d\.txt$/i;
const LEVELS = 10;
const BOOK_LINES = 4 * LEVELS;
const FIRST_LABEL_LINE = 144;
const HAND_MADE_LINES = FIRST_LABEL_LINE - BOOK_LINES;
const HORIZONS = [10, 20, 30, 50, 100];
const LINES = FIRST_LABEL_LINE + HORIZONS.length;

/** The later training files hold the test days, so only these four are ever read. */
const PARTS = [
  { set: "Train", fold: 7, day: "days 1-7", columns: 254_750, stockStarts: [23_336, 68_210, 106_759, 161_434] },
  { set: "Test", fold: 7, day: "day 8", columns: 55_478, stockStarts: [2_647, 11_309, 19_900, 33_129] },
  { set: "Test", fold: 8, day: "day 9", columns: 52_172, stockStarts: [1_873, 11_144, 21_180, 34_060] },
  { set: "Test", fold: 9, day: "day 10", columns: 31_937, stockStarts: [1_888, 7_016, 12_738, 18_559] },
];

function fileNames(normalisation: string): string[] {
  return PARTS.map(({ set, fold }) => `${set}_Dst_NoAuction_${normalisation}_CF_${fold}.txt`);
}

const normalisationOf = (fileName: string): string => (/DecPre/i.test(fileName) ? "DecPre" : "ZScore");

interface Part {
  columns: number;
  /** One array for each book line, then one for each horizon. */
  lines: Float64Array[];
  /** One for each line between them, if asked for. */
  handMade: Float32Array[];
}

async function readPart(entry: Entry, allFeatures: boolean): Promise<Part> {
  const scanner = new NumberScanner(entry);
  const lines: Float64Array[] = [];
  const handMade: Float32Array[] = [];
  let [count, columns] = [0, 0];
  try {
    await scanner.skipHeadings();
    for (; await scanner.refill(); count++) {
      const isHandMade = count >= BOOK_LINES && count < FIRST_LABEL_LINE;
      if (count >= LINES || (isHandMade && !allFeatures)) {
        scanner.skipRow();
        continue;
      }
      columns ||= scanner
        .peek()
        .trim()
        .split(/[\s,;]+/).length;
      const cells = new Float64Array(columns);
      const found = scanner.readRow(cells);
      if (found !== columns) {
        throw scanner.error(
          `found ${formatCount(found)} columns, but the first line has ${formatCount(columns)}. The file is cut or damaged.`,
        );
      }
      const odd =
        count >= FIRST_LABEL_LINE ? cells.findIndex((label) => label !== 1 && label !== 2 && label !== 3) : -1;
      if (odd >= 0) throw scanner.error(`column ${odd + 1} holds ${cells[odd]}, but FI-2010's labels are 1, 2 or 3.`);
      if (isHandMade) handMade.push(new Float32Array(cells));
      else lines.push(cells);
    }
  } finally {
    await scanner.close();
  }
  if (count !== LINES)
    throw new InputError(`${entryLabel(entry)} has ${formatCount(count)} lines, but an FI-2010 file has ${LINES}.`);
  return { columns, lines, handMade };
}

/** Nothing marks where a stock ends but the jump in price. */
function fourLargestJumps(prices: Float64Array): number[] {
  const jump = (column: number): number => Math.abs(prices[column]! - prices[column - 1]!);
  const largest: number[] = [];
  for (let column = 1; column < prices.length; column++) {
    if (largest.length === 4 && jump(column) <= jump(largest[3]!)) continue;
    largest.push(column);
    largest.sort((a, b) => jump(b) - jump(a)).splice(4);
  }
  return largest.sort((a, b) => a - b);
}

/** Writes the first `width` lines into a table of [rows, width], from its row `first` on. */
function transposeInto(
  table: Float32Array | Float64Array,
  first: number,
  lines: ArrayLike<number>[],
  width: number,
): void {
  for (let column = 0; column < lines[0]!.length; column++) {
    for (let line = 0; line < width; line++) table[(first + column) * width + line] = lines[line]![column]!;
  }
}

async function readNormalisation(entries: Entry[], allFeatures = false): Promise<BookSeries> {
  const parts: Part[] = [];
  for (const entry of entries) parts.push(await readPart(entry, allFeatures));
  const rows = parts.reduce((sum, part) => sum + part.columns, 0);
  const book = new Float64Array(rows * BOOK_LINES);
  const handMade = allFeatures ? new Float32Array(rows * HAND_MADE_LINES) : undefined;
  const labels = HORIZONS.map((events) => ({ events, classes: new Int8Array(rows) }));
  const segments: Segment[] = [];
  const warnings: string[] = [];
  let first = 0;
  for (const [index, { columns, lines }] of parts.entries()) {
    transposeInto(book, first, lines, BOOK_LINES);
    if (handMade) transposeInto(handMade, first, parts[index]!.handMade, HAND_MADE_LINES);
    // The files say 1 up, 2 flat, 3 down; our classes are down, flat, up.
    labels.forEach(({ classes }, horizon) =>
      classes.set(
        lines[BOOK_LINES + horizon]!.map((label) => 3 - label),
        first,
      ),
    );

    const known = PARTS[index]!;
    const jumps = fourLargestJumps(lines[0]!);
    const starts = columns === known.columns ? known.stockStarts : jumps;
    const label = entryLabel(entries[index]!);
    if (columns !== known.columns) {
      warnings.push(`${label} has ${formatCount(columns)} columns, where FI-2010's has ${formatCount(known.columns)}.`);
    } else if (jumps.join() !== starts.join()) {
      warnings.push(
        `${label}: stocks were taken to start at columns ${starts.join(", ")}, but the largest price jumps are at ${jumps.join(", ")}.`,
      );
    }
    for (const [stock, start] of [0, ...starts].entries()) {
      segments.push({
        instrument: `stock-${stock + 1}`,
        day: known.day,
        start: first + start,
        end: first + (starts[stock] ?? columns),
      });
    }
    first += columns;
  }
  const supplied = {
    labels,
    handMade,
    firstTestRow: parts[0]!.columns,
    keepsPrices: normalisationOf(plainName(entries[0]!)) === "DecPre",
  };
  return { rows, levels: LEVELS, eventsPerRow: 10, book, time: null, segments, supplied, warnings };
}

/** Four files, or the four ZScore files and then their DecPre twins, whose prices are kept for the quotes. */
async function readSeries(entries: Entry[], allFeatures?: boolean): Promise<BookSeries> {
  const series = await readNormalisation(entries.slice(0, PARTS.length), allFeatures);
  if (entries.length === PARTS.length) return series;
  const twin = await readNormalisation(entries.slice(PARTS.length));
  if (twin.rows !== series.rows || twin.supplied!.firstTestRow !== series.supplied!.firstTestRow) {
    throw new InputError(
      "FI-2010's ZScore and DecPre files differ in length, so they are not the same books. Name those of one normalisation.",
    );
  }
  if (!isDeepStrictEqual(series.supplied!.labels, twin.supplied!.labels)) {
    series.warnings.push("FI-2010's ZScore and DecPre files differ in their labels. Those of ZScore are used.");
  }
  series.supplied!.proportionalBook = twin.book;
  return series;
}

export const fi2010: Format<SampledData> = {
  name: "fi-2010",
  naming: `${fileNames("ZScore")[0]} with Test files 7 to 9, or their DecPre twins`,
  recognises: (entry) => NAME.test(plainName(entry)),
  companions(entry, siblings) {
    const stems = fileNames(normalisationOf(plainName(entry))).map((name) => name.replace(/txt$/, ""));
    return siblings.filter((name) => stems.some((stem) => name.startsWith(stem)));
  },
  select(entries) {
    const find = (name: string): Entry | undefined =>
      entries.find((entry) => plainName(entry).toLowerCase() === name.toLowerCase());
    const missing = (normalisation: string): string[] => fileNames(normalisation).filter((name) => !find(name));
    const whole = ["ZScore", "DecPre"].filter((normalisation) => missing(normalisation).length === 0);
    if (whole.length > 0) return whole.flatMap(fileNames).map((name) => find(name)!);
    const nearest = missing("DecPre").length < missing("ZScore").length ? "DecPre" : "ZScore";
    throw new InputError(`FI-2010 needs four files, and these are missing: ${missing(nearest).join(", ")}.`);
  },
  open(entries, { selection = {} }) {
    const options = describeSelection(selection);
    if (options !== "") throw new InputError(`FI-2010 has no dates or tickers, so ${options} cannot select from it.`);
    return { kind: "fi-2010", readSeries: (allFeatures) => readSeries(entries, allFeatures) };
  },
};
