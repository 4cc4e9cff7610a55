// Numbers as a locale writes them. One table has one decimal mark; the other mark can only group thousands.
import { decimalOf } from "../files/cells.js";
import type { TableOptions } from "./options.js";

export type DecimalMark = TableOptions["decimal"];

const MISSING = new Set([
  "",
  "na",
  "n/a",
  "#n/a",
  "<na>",
  "nan",
  "-nan",
  "+nan",
  "-nan(ind)",
  "null",
  "none",
  "-",
  "--",
  "\\n",
]);

/** "1,234" and "1.234" are a thousand and more, or one and a bit. */
const EITHER_MARK = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The decimal mark that a cell proves, if any. */
function markOf(cell: string): DecimalMark {
  if (EITHER_MARK.test(cell) || !/^[+-]?[\d.,\s'’]+(e[+-]?\d+)?$/i.test(cell)) return undefined;
  const [last, before] = cell.replace(/[^.,]/g, "").split("").reverse();
  if (last === undefined) return undefined;
  return (last === ".") !== (last === before) ? "point" : "comma";
}

/** The mark that most of the cells prove. Semicolons part cells where the comma is decimal, so they presume nothing. */
export function decimalMarkOf(cells: string[], delimiter: string | undefined): DecimalMark {
  const marks = cells.map((cell) => markOf(cell.trim()));
  const [points, commas] = ["point", "comma"].map((mark) => marks.filter((found) => found === mark).length);
  if (points! + commas! > 0) return points! >= commas! ? "point" : "comma";
  return delimiter === ";" || cells.some((cell) => cell.includes(",")) ? undefined : "point";
}

const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}([,\s'’]\d{2,3})*[,\s'’]\d{3}(\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/,
};

/** A cell's number: NaN if it is missing, and Infinity if it is no number at all. */
export function numberOf(text: string, mark: DecimalMark): number {
  const cell = text.trim();
  if (MISSING.has(cell.toLowerCase())) return NaN;
  if (!mark && EITHER_MARK.test(cell)) return Infinity;
  const ungrouped = cell.includes(mark === "comma" ? "." : ",") ? NaN : decimalOf(cell);
  if (!Number.isNaN(ungrouped)) return ungrouped;
  if (!GROUPED[mark ?? "point"].test(cell)) return Infinity;
  return Number(mark === "comma" ? cell.replace(/[^\d,-]/g, "").replace(",", ".") : cell.replace(/[^\d.-]/g, ""));
}

/** Why a cell is no number. */
export function numberProblem(cell: string, mark: DecimalMark): string {
  if (EITHER_MARK.test(cell) && !mark) {
    return "whose mark may be decimal or group thousands. Say which is decimal: --decimal point or --decimal comma.";
  }
  if (markOf(cell) === undefined || markOf(cell) === mark) return "but a number is needed.";
  return `but the table's decimal mark was taken to be a ${mark ?? "point"}. If that is wrong, use --decimal ${markOf(cell)}.`;
}
