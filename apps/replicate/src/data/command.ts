// The `data` commands. Each loads its code only when it runs, so that other commands start quickly.
import { defaultPanelSimulation, defaultSimulation, InputError } from "@lob-papers/lob-core";
import { assertWritableFile, presetNames } from "@lob-papers/lob-study";
import { Option, type Command } from "commander";
import type { SamplesOptions } from "../compare/samples.js";
import { address, collect, day, duration, names, wholeNumber } from "./arguments.js";
import type { ConvertOptions } from "./convert.js";
import type { Fi2010Options, TardisOptions } from "./fetch.js";
import type { InspectOptions } from "./inspect.js";
import { addDataOptions } from "./options.js";
import type { RecordOptions } from "./record.js";
import type { SimulateOptions } from "./simulate.js";

const HOUR = 3600;

const sampleOptions = (): Option[] => [
  new Option("--preset <name>", "the budget (default: paper)").choices(presetNames),
  new Option("--horizons <10,20>", "a label for each"),
  new Option("--set <key=value>", "any setting; repeatable").argParser(collect),
  new Option("--config <file>", "settings as a JSON object"),
  new Option("--features <model>", "write this model's inputs (default: z-scored books)"),
];

function addReadingCommands(data: Command): void {
  const inspect = data
    .command("inspect")
    .description("say what the data is, what is odd in it, and which papers it can feed")
    .argument("<path...>", "files, folders or archives")
    .option("--json", "print only JSON on standard output")
    .action(async (paths: string[], options: InspectOptions) =>
      (await import("./inspect.js")).inspectData(paths, options),
    );
  addDataOptions(inspect);
  const convert = data
    .command("convert")
    .description("write one row for each state of the book, and the trades beside it")
    .argument("<path...>", "files, folders or archives")
    .requiredOption("--out <file>", "a .csv, .csv.gz, .csv.zst or .parquet file")
    .option("--levels <n>", "levels a side (default: 10, or all if there are fewer)", wholeNumber(1, 200))
    .option("--samples", "write compare's samples instead: ids, splits, labels and inputs")
    .action(async (paths: string[], options: ConvertOptions & SamplesOptions & { samples?: boolean }) => {
      assertWritableFile(options.out, "--out");
      if (options.samples) return (await import("../compare/samples.js")).convertSamples(paths, options);
      const stray = sampleOptions().find((option) => option.attributeName() in options);
      if (stray) throw new InputError(`${stray.long} needs --samples.`);
      return (await import("./convert.js")).convertData(paths, options);
    });
  for (const option of sampleOptions()) convert.addOption(option.helpGroup("With --samples, as compare takes them:"));
  addDataOptions(convert);
}

function addSimulateCommand(data: Command): void {
  data
    .command("simulate")
    .description("write the simulator's market as a vendor would")
    .addOption(new Option("--format <name>", "whose files").choices(["lobster", "tardis", "feishu"]).default("lobster"))
    .option("--out <dir>", "where the files go (default: data/simulated-<format>)")
    .option("--seed <n>", "equal seeds give equal files", wholeNumber(0, 2 ** 31 - 1), defaultSimulation.seed)
    .option(
      "--days <n>",
      `trading days (default: ${defaultSimulation.days}, or ${defaultPanelSimulation.days} for feishu)`,
      wholeNumber(1, 2500),
    )
    .option("--names <n>", "stocks in a feishu panel", wholeNumber(1, 5000), defaultPanelSimulation.names)
    .option("--events <n>", "of one stock in a day", wholeNumber(10, 1e8), defaultSimulation.eventsPerDay)
    .option("--levels <n>", "levels a side; events beyond them are left out", wholeNumber(1, 20), 20)
    .addOption(new Option("--stock <kind>", "only this one (default: both)").choices(defaultSimulation.stocks))
    .option("--unpredictable", "move the price by coin tosses alone, to test for leaks")
    .action(async (options: SimulateOptions) => (await import("./simulate.js")).simulateData(options));
}

function addDownloadOptions(command: Command, out: string, baseUrl: string): Command {
  return command
    .option("--out <dir>", "where the files go", out)
    .option("--retries <n>", "further attempts at a file", wholeNumber(0, 100), 5)
    .option("--timeout <time>", "give an attempt up after this silence, in seconds", duration(HOUR), 60)
    .option("--base-url <url>", "the server, or a mirror of it", address("https", "http"), baseUrl);
}

function addFetchCommand(data: Command): void {
  const fetch = data.command("fetch").description("download FI-2010, or Tardis's day files");
  const fi2010 = fetch
    .command("fi-2010")
    .alias("fi2010")
    .description("the public copies of FI-2010, checked against their hashes")
    .addOption(
      new Option("--normalisation <name>", "which files").choices(["zscore", "decpre", "both"]).default("both"),
    )
    .action(async (options: Fi2010Options) => (await import("./fetch.js")).fetchFi2010(options));
  addDownloadOptions(fi2010, "data/fi-2010", "https://raw.githubusercontent.com");
  const tardis = fetch
    .command("tardis")
    .description("crypto books and trades; a month's first day is free, and others need TARDIS_API_KEY")
    .requiredOption("--exchange <id>", "Tardis's name for it, such as binance-futures")
    .requiredOption("--instruments <a,b>", "such as BTCUSDT", names)
    .requiredOption("--from <date>", "the first day, as YYYY-MM-DD", day)
    .option("--to <date>", "the last day (default: the first)", day)
    .addOption(
      new Option("--book <type>", "the kind of book file, beside the trades")
        .choices(["book_snapshot_25", "book_snapshot_5", "incremental_book_L2"])
        .default("book_snapshot_25"),
    )
    .action(async (options: TardisOptions) => (await import("./fetch.js")).fetchTardis(options));
  addDownloadOptions(tardis, "data/tardis", "https://datasets.tardis.dev/v1");
}

function addRecordCommand(data: Command): void {
  data
    .command("record")
    .description("record Coinbase's public feed of books and trades")
    .requiredOption("--instruments <a,b>", "such as BTC-USD", names)
    .option("--out <dir>", "where the files go", "data/coinbase")
    .option("--duration <time>", "such as 30m or 2d (default: until Ctrl-C)", duration())
    .option("--rotate <time>", "how often to begin a new file, in seconds", duration(), HOUR)
    .option("--timeout <time>", "reconnect after this silence, in seconds", duration(HOUR), 10)
    .option("--base-url <url>", "the feed", address("wss", "ws"), "wss://ws-feed.exchange.coinbase.com")
    .action(async (options: RecordOptions) => (await import("./record.js")).record(options));
}

export function addDataCommand(program: Command): void {
  const data = program.command("data").description("inspect, convert, simulate, fetch or record data");
  addReadingCommands(data);
  addSimulateCommand(data);
  addFetchCommand(data);
  addRecordCommand(data);
}
