// What the scanners share about the text of a cell.

/** A whole number below 2^53 over one of these is correctly rounded. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** "1.000" and "1,000" are a thousand or one, by locale. */
export const MAYBE_THOUSANDS = /[.,]\d{3}$/;
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

export const delimiterOf = (row: string): string | undefined => [";", "\t", ","].find((mark) => row.includes(mark));

export const unquoted = (cell: string): string => cell.trim().replace(/^"\s*(.*?)\s*"$/, "$1");

/** NaN for anything but a decimal number, which may have a decimal comma. */
export const decimalOf = (text: string): number => (DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN);

/** For messages: "is empty", or what it holds. */
export const contentOf = (text: string): string =>
  text === "" ? "is empty" : `holds ${JSON.stringify(text.slice(0, 40))}`;
