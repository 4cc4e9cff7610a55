// What can be said of a file that no format recognises.
import { formatList, InputError } from "./errors.js";
import { entryLabel, entryName, headOf, type Entry } from "./files/entries.js";
import { findHeader, normaliseName } from "./tables/header.js";
import { isOrderLog, isWideTable } from "./tables/wide-columns.js";

const DATA_NAME = /\.(csv|jsonl|dbn|parquet)(\.(gz|zstd?))?$/i;
const PACKED_NAME = /\.(zip|7z|tar|tgz|rar|bz2|xz|lz4)(\.(gz|zstd?))?$/i;

/** Parquet, or UTF-16 with its byte order mark. */
const isKnownBinary = (head: Buffer): boolean => /^(50415231|fffe|feff)/.test(head.toString("hex", 0, 4));

/** A data file whose first bytes are damaged would otherwise be ignored, and leave a shorter data set. */
export async function refuseIfDamaged(entry: Entry): Promise<void> {
  const head = await headOf(entry);
  if (!DATA_NAME.test(entryName(entry)) || isKnownBinary(head) || !head.includes(0)) return;
  throw new InputError(`${entryLabel(entry)} does not begin as its name says. It is damaged, or is not UTF-8 text.`);
}

async function reasonOf(entry: Entry): Promise<string | undefined> {
  const [name, head] = [entryName(entry), await headOf(entry)];
  const lines = head
    .toString()
    .trim()
    .split(/\s*[\r\n]\s*/, 20);
  if (lines[0] === "") return "is empty.";
  if (/\.(xls[xmb]?|ods)$/i.test(name)) return "is a workbook. Save it as CSV, with its times shown to every digit.";
  if (PACKED_NAME.test(name)) return "is packed in a way that is not read, or lies in another archive. Unpack it.";
  if (head[0] === 0xfe && head[1] === 0xff) return "is big-endian UTF-16. Save it as UTF-8.";
  if (await findHeader(entry, isOrderLog)) {
    return "lists orders or changes to a book. These are read only as their vendor saves them: with all its columns, in UTF-8 CSV, and for LOBSTER under its names.";
  }
  if (lines.some((line) => isWideTable(line.split(/ +/).map(normaliseName)))) {
    return "parts its columns with spaces. Save it with commas, semicolons or tabs.";
  }
  if (/^[\d\s"'.,;|:+TZe-]+$/.test(lines[0]!)) return "has no header, and no name that tells its columns.";
  const header = isKnownBinary(head) || !head.includes(0) ? await findHeader(entry, (names) => names.length > 2) : null;
  if (!header) return undefined;
  const labels = formatList(header.labels.map((label) => JSON.stringify(label.slice(0, 30))));
  return `has no bid and ask prices, and no trade price and size, among its columns ${labels}.`;
}

/** A line for each of the first few files that tell why they cannot be read. */
export async function whyUnrecognised(entries: Entry[]): Promise<string> {
  let lines = "";
  for (const entry of entries.slice(0, 3)) {
    const reason = await reasonOf(entry);
    if (reason) lines += `\n${entryLabel(entry)} ${reason}`;
  }
  return lines;
}
