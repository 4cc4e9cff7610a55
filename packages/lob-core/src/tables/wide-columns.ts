// What the columns of a wide table, and of its trades table, mean. All patterns are for normalised names.
import { InputError } from "../errors.js";
import { normaliseName, type Header } from "./header.js";
import type { TableOptions } from "./options.js";

// Each list runs from the surest words to the least sure, which count only where no surer column exists.
const ASK = ["asks?|offers?|ofr|卖", "sell|a|s"];
const BID = ["bids?|买", "buy|b"];
const PRICE = ["prices?|px|prc|pr|p|价格?", ""];
const SIZE = ["sizes?|siz|sz|volumes?|vol|qty|quantity|shares|v|q|s|量", "amounts?|amt"];
const LEVEL = String.raw`(?:level|lvl|lv|l)?(\d{1,4})`;

/** A level's four columns, in the order that books are stored in. */
const ROLES = [
  { title: "ask price", side: ASK, field: PRICE },
  { title: "ask size", side: ASK, field: SIZE },
  { title: "bid price", side: BID, field: PRICE },
  { title: "bid size", side: BID, field: SIZE },
];

const TIME = [
  "datetime|datetimeutc|timestamputc|timestamp|tsevent|ts",
  "time|timeutc|utctime|时间",
  "(trade|transact|transaction|exchange|event|update|quote|snapshot|data)(time|timestamp|ts)",
  ".*(time|timestamp)(s|ms|us|ns|m|utc)?|ts(recv|ms|us|ns)|epoch(s|ms|us|ns)?|unix|t|dt",
  "date|日期",
];
const DATE = ["date|actionday|日期", "(trade|trading)?(date|day)(id)?"];
const INSTRUMENT = [
  "instrument|symbol|ticker",
  "(instrument|symbol|asset|product|stock|security|sec|contract)(id|code|name)?|sym|pair|ric|isin|coin|(证券|股票)?代码",
  "(ts|wind)?code|market",
];
const VENUE = ["exchange|venue"];
const SEGMENT = ["booksegment"];
const TRADE_PRICE = ["(trade|exec|fill)?(price|px|prc)|成交价格?", "last(price|px)|p"];
const TRADE_SIZE = [
  "(trade|exec|fill|base|signed)?(size|sz|volume|vol|qty|quantity|shares)|成交量",
  "(trade)?amount|last(size|qty)|q|v",
];
const TRADE_SIDE = [
  "(aggressor|taker|initiator)(side)?",
  "(is)?buyer(is)?maker|makerside",
  "(trade)?(side|direction|sign)|(is)?buy|buysell|bs(flag)?",
];
const TRADE_KIND = ["tradekind"];

/** For each role, its patterns with their ranks. Side, field and level may come in any order. */
let patterns: { pattern: RegExp; rank: number }[][] | undefined;

function rolePatterns({ side, field }: (typeof ROLES)[number]): { pattern: RegExp; rank: number }[] {
  return side.flatMap((sideWords, sideRank) =>
    field.flatMap((fieldWords, fieldRank) => {
      if (sideRank > 0 && fieldWords === "") return [];
      const [s, f, l] = [`(?:${sideWords})`, `(?:${fieldWords})`, `(?:${LEVEL})?`];
      const orders = [s + f + l, s + l + f, l + s + f, f + s + l, f + l + s];
      return { pattern: new RegExp(`^(?:best|申)?(?:${orders.join("|")})$`), rank: 2 * sideRank + fieldRank };
    }),
  );
}

interface BookColumn {
  index: number;
  role: number;
  /** As the table numbers it. NaN for `bid_price`. */
  level: number;
  rank: number;
}

function bookColumns(names: string[]): BookColumn[] {
  patterns ??= ROLES.map(rolePatterns);
  return names.flatMap((name, index) => {
    const plain = name.replace(/[一二三四五六七八九十]/, (digit) => String(1 + "一二三四五六七八九十".indexOf(digit)));
    for (const [role, choices] of patterns!.entries()) {
      const rank = choices.find(({ pattern }) => pattern.test(plain))?.rank;
      if (rank !== undefined) return { index, role, rank, level: Number(/\d+/.exec(plain)?.[0]) };
    }
    return [];
  });
}

/** The columns that match the first of `choices` that any does. */
function matching(names: string[], choices: string[]): number[] {
  for (const words of choices) {
    const pattern = new RegExp(`^(?:${words})$`);
    const found = [...names.keys()].filter((index) => pattern.test(names[index]!));
    if (found.length > 0) return found;
  }
  return [];
}

function isBookTable(names: string[]): boolean {
  const roles = new Set(bookColumns(names).map(({ role }) => role));
  return roles.has(0) && roles.has(2);
}

/** Tardis's updates, Databento's orders and LOBSTER's messages have a price and a size, but most are no trades. */
export function isOrderLog(names: string[]): boolean {
  const layouts = [["issnapshot"], ["action", "orderid"], ["(event)?type", "orderid", "direction"]];
  return layouts.some((layout) => layout.every((words) => matching(names, [words]).length > 0));
}

/** Whether these are the columns of books or of trades. */
export function isWideTable(names: string[]): boolean {
  if (isBookTable(names)) return true;
  return [TRADE_PRICE, TRADE_SIZE].every((choices) => matching(names, choices).length > 0) && !isOrderLog(names);
}

/** Column indexes of what both kinds of table have. */
export interface KeyColumns {
  time: number;
  date?: number;
  instrument?: number;
  venue?: number;
  segment?: number;
}

function only(
  label: string,
  { labels, names }: Header,
  choices: string[],
  what: string,
  option?: string,
): number | undefined {
  const found = matching(names, choices);
  if (found.length < 2) return found[0];
  const remedy = option ? `Name one with ${option}.` : "Remove or rename all but one.";
  throw new InputError(
    `${label}: ${found.map((index) => labels[index]).join(" and ")} could each be the ${what}. ${remedy}`,
  );
}

/** A column that the user chose counts in each table that has it. */
function keyColumns(label: string, header: Header, chosen: TableOptions): KeyColumns {
  const { names, labels } = header;
  const first = (name: string | undefined, choices: string[]): string[] =>
    name ? [normaliseName(name), ...choices] : choices;
  // pandas saves an index of times without a name.
  const index = names.findIndex((name, at) => (at === 0 && /^(unnamed0|index|)$/.test(name)) || name === "indexlevel0");
  const time = only(label, header, first(chosen.timeColumn, TIME), "time", "--time-column") ?? index;
  if (time < 0) {
    throw new InputError(
      `${label} has no time column among ${labels.slice(0, 8).join(", ")}, …. Name it with --time-column.`,
    );
  }
  return {
    time,
    date: matching(names, DATE).find((date) => date !== time),
    instrument: only(label, header, first(chosen.instrumentColumn, INSTRUMENT), "instrument", "--instrument-column"),
    venue: matching(names, VENUE)[0],
    segment: matching(names, SEGMENT)[0],
  };
}

/** Four column indexes a level, best level first: ask price, ask size, bid price, bid size. */
function levelColumns(label: string, { names, labels }: Header): number[] {
  const all = bookColumns(names);
  const numbered = all.filter(({ role, level }) => role % 2 === 0 && level >= 0).map(({ level }) => level);
  const first = numbered.includes(0) ? 0 : 1;
  const indexes: number[] = [];
  for (let level = first; level <= Math.max(first, ...numbered); level++) {
    for (const [role, { title }] of ROLES.entries()) {
      const ofRole = all.filter((column) => column.role === role);
      let found = ofRole.filter((column) => column.level === level);
      if (level === first && !numbered.includes(first)) found = ofRole.filter((column) => Number.isNaN(column.level));
      const [best, rival] = found.sort((a, b) => a.rank - b.rank);
      if (!best) throw new InputError(`${label} has no column for the ${title} of level ${level}.`);
      if (rival?.rank === best.rank) {
        const both = `${labels[best.index]} and ${labels[rival.index]}`;
        throw new InputError(`${label}: ${both} could each be the ${title} of level ${level}. Remove or rename one.`);
      }
      indexes.push(best.index);
    }
  }
  return indexes;
}

export interface BookLayout extends KeyColumns {
  kind: "books";
  levels: number[];
}

export interface TradeLayout extends KeyColumns {
  kind: "trades";
  price: number;
  size: number;
  side?: number;
  /** Whose side it is, where the column's name says. */
  sideOf?: "taker" | "maker";
  tradeKind?: number;
}

export type Layout = BookLayout | TradeLayout;

export function layoutOf(label: string, header: Header, options: TableOptions): Layout {
  const keys = keyColumns(label, header, options);
  const { names } = header;
  if (isBookTable(names)) return { kind: "books", ...keys, levels: levelColumns(label, header) };
  const side = matching(names, TRADE_SIDE)[0];
  const sideName = names[side ?? -1] ?? "";
  return {
    kind: "trades",
    ...keys,
    price: only(label, header, TRADE_PRICE, "price")!,
    size: only(label, header, TRADE_SIZE, "size")!,
    side,
    sideOf: /maker/.test(sideName) ? "maker" : /aggressor|taker|initiator/.test(sideName) ? "taker" : undefined,
    tradeKind: matching(names, TRADE_KIND)[0],
  };
}
