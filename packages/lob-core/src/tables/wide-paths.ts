// What the paths of wide tables say: their instrument, and which of them belong together.
import { foldersBelowShared, plainName, type Entry } from "../files/entries.js";

const ENDINGS = /(\.(csv|tsv|txt|dat|parquet|parq|pq|snappy|gz|gzip|zst|zstd|zip|7z))+$/i;
const DATE =
  /(?<!\d)(19|20)\d\d([-_.]?)(0[1-9]|1[0-2])(\2[0-3]\d([T_-]\d\d([-_:]?\d\d){0,2}Z?)?|(?<=[-_.]\d\d))(?!\d)/g;
const TRADES_WORD = /trades?|prints|executions|transactions/i;
/** Words in a file's name that say what it holds, not of which instrument. */
const CONTENT = new RegExp(
  String.raw`(?<=^|[\s_.-])((order[\s_-]?)?books?|lob|depth|snapshots?|quotes?|ticks?|data|wide|l2|train|test|${TRADES_WORD.source}|` +
    String.raw`(part|chunk|day)[_-]?\d+|\d+[_-]?levels?)([_-]?\d{1,3})?(?=$|[\s_.-])`,
  "gi",
);

/** "BTCUSD" of "BTCUSD_orderbook_2015-05-01.csv.gz", or of the folder "symbol=BTCUSD". */
function instrumentIn(name: string): string {
  return name
    .replace(ENDINGS, "")
    .replace(/^(date|dt|day|year|month|hour)=.*|^\w+=/i, "")
    .replace(DATE, "")
    .replace(CONTENT, "")
    .replace(/([\s_.-])[\s_.-]+/g, "$1")
    .replace(/^[\s_.-]|[\s_.-]$|^\d{1,3}$/g, "");
}

/** Names an entry's instrument by its file's name, or else by the nearest folder that sets `books` apart. */
export function instrumentByPath(books: Entry[]): (entry: Entry) => string {
  const foldersOf = foldersBelowShared(books);
  return (entry) => [...foldersOf(entry), plainName(entry)].map(instrumentIn).findLast((name) => name !== "") ?? "";
}

/** "day_trades.csv.gz" for "day.csv.gz". */
export const tradesPathOf = (books: string): string => books.replace(ENDINGS, "_trades$&");

/** The trades tables among a book table's siblings, or the reverse. */
export function partnersOf(own: string, siblings: string[]): string[] {
  const twin = siblings.find((name) => name === tradesPathOf(own) || tradesPathOf(name) === own);
  if (twin) return [twin];
  const keyOf = (name: string): string => `${instrumentIn(name).toUpperCase()} ${name.match(DATE)?.join()}`;
  const all = new Set(siblings);
  const taken = new Set(siblings.flatMap((name) => (all.has(tradesPathOf(name)) ? [name, tradesPathOf(name)] : [])));
  const partners = siblings.filter(
    (name) =>
      ENDINGS.test(name) &&
      !taken.has(name) &&
      keyOf(name) === keyOf(own) &&
      TRADES_WORD.test(name) !== TRADES_WORD.test(own),
  );
  // Of a CSV and a Parquet copy, the one that is saved as this one is.
  const alike = partners.filter((name) => ENDINGS.exec(name)![0] === ENDINGS.exec(own)?.[0]);
  return alike.length > 0 ? alike : partners;
}
