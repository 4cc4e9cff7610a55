// The options of every command that reads data.
import { dateOrders, decimalMarks, timeUnits, tradeSides, Zone, type TableOptions } from "@lob-papers/lob-core";
import { Option, type Command } from "commander";
import { day, duration, names } from "./arguments.js";

interface Selection {
  instruments?: string[];
  from?: string;
  to?: string;
}

/** As commander gives them. */
export type DataOptions = Selection & TableOptions;

function zone(name: string): string {
  new Zone(name);
  return name;
}

const selectionOptions = (): Option[] => [
  new Option("--instruments <a,b>", "read only these").argParser(names),
  new Option("--from <date>", "the first day to read, as YYYY-MM-DD").argParser(day),
  new Option("--to <date>", "the last day to read").argParser(day),
];

const tableOptions = (): Option[] => [
  new Option("--time-zone <zone>", "of times without an offset (default: UTC)").argParser(zone),
  new Option("--time-unit <unit>", "of times that are numbers, but not epoch times").choices(timeUnits),
  new Option("--date-order <order>", "of dates such as 01/02/2024").choices(dateOrders),
  new Option("--decimal <mark>", "of numbers such as 1,234").choices(decimalMarks),
  new Option("--time-column <name>", "where the names do not tell"),
  new Option("--instrument-column <name>", "where the names do not tell"),
  new Option("--trade-side <whose>", "what a trades table's side column holds").choices(tradeSides),
  new Option("--max-gap <time>", "a longer silence ends a segment, such as 90s or 2h").argParser(duration()),
];

export function addDataOptions(command: Command): Command {
  for (const option of selectionOptions()) command.addOption(option.helpGroup("Which data:"));
  for (const option of tableOptions()) command.addOption(option.helpGroup("For tables that read in several ways:"));
  return command;
}

/** The options for `findData`. Those that were not given are absent, so they change no cache key. */
export function findOptionsOf(options: DataOptions): Selection & { table?: TableOptions } {
  const given = (known: Option[]): [string, unknown][] =>
    Object.entries(options).filter(([name]) => known.some((option) => option.attributeName() === name));
  const table = given(tableOptions()).sort(([a], [b]) => a.localeCompare(b, "en"));
  return {
    ...Object.fromEntries(given(selectionOptions())),
    ...(table.length > 0 && { table: Object.fromEntries(table) }),
  };
}
