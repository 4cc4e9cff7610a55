import { counted, findData, venues } from "@lob-papers/lob-core";
import { writeWideTables } from "@lob-papers/lob-core/tables";
import { ignoredWarnings } from "@lob-papers/lob-study";
import { exitOnSignals, warn } from "./messages.js";
import { findOptionsOf, type DataOptions } from "./options.js";

export interface ConvertOptions extends DataOptions {
  out: string;
  levels?: number;
}

export async function convertData(paths: string[], options: ConvertOptions): Promise<void> {
  exitOnSignals();
  const { source, ignored } = await findData(paths, findOptionsOf(options));
  const { levels, books, trades, tradesPath, venue, warnings } = await writeWideTables(
    source,
    options.out,
    options.levels,
  );
  // Books that papers leave out are written all the same.
  warn([
    ...ignoredWarnings(ignored),
    ...warnings.map((text) => text.replace(/(books?( with an empty side)? (was|were)) left out/, "$1 written too")),
  ]);
  console.log(`${options.out}: ${counted(books, "book")} to level ${levels}`);
  if (trades > 0) console.log(`${tradesPath}: ${counted(trades, "trade")}`);
  const known = Object.entries(venues).find(([, { name }]) => name === venue.name)?.[0];
  if (known) console.log(`Read with --venue ${known} to keep the trading hours.`);
}
