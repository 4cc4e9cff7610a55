// The rules of the Shanghai, Shenzhen and Beijing exchanges that daily bars can show.
import { isDate } from "./panel.js";

export type Board = "main" | "chinext" | "star" | "beijing";

const BOARDS: [RegExp, Board][] = [
  [/^68[89]/, "star"],
  [/^30/, "chinext"],
  [/^(60|00)/, "main"],
  [/^(43|8[378]|92)/, "beijing"],
];

/** From a code such as sh.600000, 600000.SH or 600000. Undefined for any other name. */
export function boardOf(name: string): Board | undefined {
  const digits = /^(?:(?:sh|sz|bj|shse|szse)\.?)?(\d{6})(?:\.(?:s[hsz]|bj|xsh[eg]))?$/i.exec(name)?.[1];
  return digits === undefined ? undefined : BOARDS.find(([start]) => start.test(digits))?.[1];
}

/** Shanghai's codes from 000 and Shenzhen's from 399 are indices, which cannot be bought. */
export const isIndex = (name: string): boolean =>
  /^(sh\.?000\d{3}|000\d{3}\.(s[hs]|xshg)|(sz\.?)?399\d{3}\b)/i.test(name);

/**
 * The daily price limits that may apply, in percent, the widest last. There are several where the board is unknown,
 * or whether the stock is under special treatment (ST).
 */
export function limitsOf(board: Board | undefined, day: string, special: boolean | undefined): number[] {
  if (board === undefined || !isDate(day)) return [5, 10, 20, 30];
  if (board === "beijing") return [30];
  if (board === "star" || (board === "chinext" && day >= "2020-08-24")) return [20];
  if (special === false || day >= "2026-07-06") return [10];
  return special ? [5] : [5, 10];
}

export const inFen = (yuan: number): number => Math.round(100 * yuan);

/** In yuan, rounded half up to a fen. `percent` is negative for the lower limit. */
export function limitPrice(reference: number, percent: number): number {
  return Math.floor((inFen(reference) * (100 + percent) + 50) / 100) / 100;
}

/** From each date, the rates on purchases and on sales, in basis points. */
const STAMP_DUTIES = [
  { from: "2023-08-28", buy: 0, sell: 5 },
  { from: "2008-09-19", buy: 0, sell: 10 },
  { from: "2008-04-24", buy: 10, sell: 10 },
  { from: "2007-05-30", buy: 30, sell: 30 },
  { from: "", buy: 10, sell: 10 },
];

/** In basis points. A day without a date has today's rates. Days before 2005-01-24 have those of that day. */
export function stampDuty(day: string): { buy: number; sell: number } {
  return STAMP_DUTIES.find(({ from }) => !isDate(day) || day >= from)!;
}

export const LOT = 100;

/** The fewest shares in an order, unless it sells a whole holding. */
export const smallestOrder = (name: string): number => (boardOf(name) === "star" ? 2 * LOT : LOT);
