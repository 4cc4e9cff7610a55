// The options of every command that reads data.
import {
  dateOrders,
  decimalMarks,
  timeUnits,
  tradeSides,
  venues,
  type FindOptions,
  type Selection,
  type TableOptions,
} from "@lob-papers/lob-core";
import { Option, type Command } from "commander";
import { duration, names } from "./arguments.js";

/** As commander gives them. */
export type DataOptions = Selection & TableOptions;

const selectionOptions = (): Option[] => [
  new Option("--instruments <a,b>", "read only these").argParser(names),
  new Option("--from <date>", "read from this day or time: 2024-06-03, 2024-06-03T10:30"),
  new Option("--to <date>", "read to the end of this day, or up to this time"),
];

const tableOptions = (): Option[] => [
  new Option("--venue <name>", "gives trading hours and a time zone").choices(Object.keys(venues)),
  new Option("--time-zone <zone>", "of times without an offset (default: UTC)"),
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
export function findOptionsOf(options: DataOptions): FindOptions {
  const groups = Object.entries({ selection: selectionOptions(), reading: tableOptions() }).map(([group, known]) => {
    const keys = known.map((option) => option.attributeName() as keyof DataOptions);
    return [group, keys.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]]))] as const;
  });
  return Object.fromEntries(
    groups.flatMap(([group, given]) => (given.length > 0 ? [[group, Object.fromEntries(given)]] : [])),
  );
}
