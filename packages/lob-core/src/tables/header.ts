// The light look at a table's column names, by which files are recognised. It loads no DuckDB.
import { open } from "node:fs/promises";
import { InputError } from "../errors.js";
import { entryLabel, headOf, type Entry } from "../files/entries.js";
import { plainFile } from "./plain-file.js";

const MAX_TITLE_LINES = 50;
const DELIMITERS = [",", ";", "\t", "|"];

export interface Header {
  /** As the file spells them. */
  labels: string[];
  /** After `normaliseName`. */
  names: string[];
  /** Absent for Parquet. `line` is the header's, from 1. */
  text?: { delimiter: string; line: number; encoding: "utf-8" | "utf-16" };
}

/** The columns that a table must have, in any spelling, or a test of its normalised names. */
export type Wanted = readonly string[] | ((names: string[]) => boolean);

/** Lower-case letters and digits only, less a unit in brackets: "Bid Price 1 (USD)" is "bidprice1". */
export function normaliseName(label: string): string {
  return label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\S)\s*[([][^\d()[\]]*[)\]]\s*$/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

async function parquetLabels(entry: Entry): Promise<string[]> {
  const { parquetMetadataAsync, parquetSchema } = await import("hyparquet");
  const { path, remove } = await plainFile(entry);
  const file = await open(path);
  try {
    const byteLength = (await file.stat()).size;
    const slice = async (start: number, end = byteLength): Promise<ArrayBuffer> =>
      (await file.read(new Uint8Array(end - start), 0, end - start, start)).buffer.buffer;
    const metadata = await parquetMetadataAsync({ byteLength, slice });
    return parquetSchema(metadata).children.map(({ element }) => element.name);
  } catch (error) {
    throw new InputError(`${entryLabel(entry)} is a cut or damaged Parquet file: ${(error as Error).message}`);
  } finally {
    await file.close();
    remove();
  }
}

function splitLabels(line: string, delimiter: string): string[] {
  const labels = [""];
  // Odd parts lie between quotes.
  for (const [index, part] of line.split('"').entries()) {
    const [first, ...rest] = index % 2 === 1 ? [part] : part.split(delimiter);
    labels[labels.length - 1] += first!;
    for (const label of rest) labels.push(label);
  }
  return labels.map((label) => label.trim());
}

/** A table's header: in a text file, the first line whose cells are the wanted names. Undefined if there is none. */
export async function findHeader(entry: Entry, wanted: Wanted): Promise<Header | undefined> {
  const accepts =
    typeof wanted === "function"
      ? wanted
      : (names: string[]) => wanted.every((name) => names.includes(normaliseName(name)));
  const named = (labels: string[]): Header | undefined => {
    const names = labels.map(normaliseName);
    return accepts(names) ? { labels, names } : undefined;
  };
  const head = await headOf(entry);
  if (head.toString("latin1", 0, 4) === "PAR1") return named(await parquetLabels(entry));
  const encoding = head[0] === 0xff && head[1] === 0xfe ? "utf-16" : "utf-8";
  const lines = new TextDecoder(encoding).decode(head).split(/\r\n|\r|\n/, MAX_TITLE_LINES + 1);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS.filter((mark) => line.includes(mark))) {
      const header = named(splitLabels(line, delimiter));
      if (header) return { ...header, text: { delimiter, line: index + 1, encoding } };
    }
  }
  return undefined;
}
