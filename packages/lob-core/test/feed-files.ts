// Small files in each vendor's layout, and what a replay of them shows.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@lob-papers/testing";
import { ASK, BID, findData, replay } from "../src/index.js";

export const lines = (rows) => `${rows.join("\n")}\n`;

export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export const sourceOf = async (files, options?) => (await findData([folderOf(files)], options)).source;

/** 2024-01-02T23:59:00Z, from which the fixtures count their seconds. */
export const START = Date.parse("2024-01-02T23:59:00Z") / 1000;
export const isoAt = (second) => new Date(1000 * (START + second)).toISOString();

export function levelsOf(book, side, most = Infinity) {
  const levels = [];
  while (levels.length < most && book.size(side, levels.length) > 0)
    levels.push([book.price(side, levels.length), book.size(side, levels.length)]);
  return levels;
}

/** Each instrument's events as text: "|" for a segment's start, "SECOND BIDS / ASKS" and "SECOND ±SIZE@PRICE". */
export async function storyOf(source) {
  const story = {};
  const at = ({ seconds, nanos }) => seconds - START + nanos / 1e9;
  const side = (book, which) => levelsOf(book, which).map(([price, size]) => `${size}x${price}`);
  const { counts, warnings, rows } = await replay(source, (instrument) => {
    const events = (story[instrument] = []);
    return {
      startSegment: () => events.push("|"),
      book: (time, book) => events.push([at(time), ...side(book, BID), "/", ...side(book, ASK)].join(" ")),
      trade: (time, { sign, size, price }) => events.push(`${at(time)} ${"-?+"[sign + 1]}${size}@${price}`),
    };
  });
  return { story, counts: Object.fromEntries(counts), warnings, rows };
}

export const tell = async (files, options?) => storyOf(await sourceOf(files, options));

/** Rows are "SECOND,cells", or "SYMBOL SECOND,cells". */
function tardisFile(header, rows) {
  const row = (text) => {
    const [, symbol = "X", second, cells] = /^(?:(\w+) )?([\d.]+),(.*)/.exec(text);
    const micros = START * 1e6 + Math.round(second * 1e6);
    return `venue,${symbol},${micros},${micros + 500},${cells}`;
  };
  return lines([`exchange,symbol,timestamp,local_timestamp,${header}`, ...rows.map(row)]);
}

export const tardisUpdates = (rows) => tardisFile("is_snapshot,side,price,amount", rows);
export const tardisTrades = (rows) =>
  tardisFile(
    "side,price,amount,id",
    rows.map((row) => `${row},id`),
  );
/** Cells are ask, ask size, bid and bid size. */
export const tardisQuotes = (rows) => tardisFile("asks[0].price,asks[0].amount,bids[0].price,bids[0].amount", rows);
