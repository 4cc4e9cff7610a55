// Numbers as a locale writes them. One table has one decimal mark; the other mark can only group thousands.
import type { TableOptions } from "./options.js";

export type DecimalMark = TableOptions["decimal"];

const MISSING = ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "--", "\\n"];

/** "1,234" and "1.234" are a thousand and more, or one and a bit. */
export const EITHER_MARK = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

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

/** SQL for a text cell as a DOUBLE: NaN where it is missing, and infinite where it is no number. */
export function numberSql(cell: string, mark: DecimalMark): string {
  const [decimal, group] = mark === "comma" ? [",", "."] : [".", ","];
  const separators = `[${mark ? group : ""} ''’\u00a0\u202f]`;
  const grouped = `regexp_full_match(trim(${cell}), '[+-]?[1-9]\\d{0,2}(${separators}\\d{2,3})*${separators}\\d{3}([${decimal}]\\d*)?')`;
  const cast = (text: string): string =>
    `try_cast(${mark === "comma" ? `replace(${text}, ',', '.')` : text} AS DOUBLE)`;
  const doubtful = mark ? `contains(${cell}, '.')` : `regexp_matches(${cell}, '^\\s*[+-]?[1-9]\\d{0,2}\\.\\d{3}\\s*$')`;
  const plain = mark === "point" ? cast(cell) : `CASE WHEN NOT ${doubtful} THEN ${cast(cell)} END`;
  return `coalesce(${plain}, CASE
    WHEN coalesce(lower(trim(${cell})), '') IN (${MISSING.map((text) => `'${text}'`).join()}) THEN 'NaN'::DOUBLE
    WHEN ${grouped} THEN ${cast(`regexp_replace(${cell}, '${separators}', '', 'g')`)}
    ELSE 'Infinity'::DOUBLE END)`;
}

/** Why a cell is no number. */
export function numberProblem(cell: string, mark: DecimalMark): string {
  if (EITHER_MARK.test(cell) && !mark) {
    return "whose mark may be decimal or group thousands. Say which is decimal: --decimal point or --decimal comma.";
  }
  if (markOf(cell) === undefined || markOf(cell) === mark) return "but a number is needed.";
  return `but the table's decimal mark was taken to be a ${mark ?? "point"}. If that is wrong, use --decimal ${markOf(cell)}.`;
}
