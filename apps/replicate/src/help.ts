import type { Command } from "commander";

/** By the command that they are shown for. A comment follows two spaces. */
const EXAMPLES: Record<string, string[]> = {
  "": [
    "demo  three papers' main tables, on simulated data",
    "list tensorlob  its tables, claims, models and settings",
    "data inspect ./lobster  what the files are, and which papers they feed",
    "shap-reduced --data ./lobster  every table, under the published protocol",
    "tensorlob main --data ./lobster --dry-run  how long that table would take",
    "compare --data ./lobster  every paper's model on equal terms",
    "tensorlob --data day.zip --horizons 10 --seeds 7 --set eventsPerRow=1 --set epochs=4",
  ],
  demo: ["demo --jobs 2"],
  list: ["list", "list stochlob"],
  predict: ["predict results/RUN/models/MODEL --data tomorrow.zip > forecasts.csv"],
  export: ["export results/RUN/models/MODEL --out model.onnx"],
  report: ["report results/RUN"],
  "cache show": ["cache"],
  "cache prune": ["cache prune --older-than 7 --dry-run"],
  "cache check": ["cache check --cache /scratch/lob-cache"],
  "data inspect": ["data inspect ./lobster"],
  "data convert": ["data convert day.zip --levels 5 --out books.parquet"],
  "data simulate": ["data simulate --format tardis --days 2 --out data/simulated"],
  "data fetch fi-2010": ["data fetch fi-2010"],
  "data fetch tardis": ["data fetch tardis --exchange binance-futures --instruments BTCUSDT --from 2024-06-01"],
  "data record": ["data record --instruments BTC-USD --duration 2h"],
};

/** Every command below this one, by the words that call it. */
export function subcommandsOf(parent: Command, prefix = ""): Map<string, Command> {
  return new Map(
    parent.commands.flatMap((command) => {
      const name = prefix + command.name();
      return [[name, command] as const, ...subcommandsOf(command, `${name} `)];
    }),
  );
}

/** A group of commands, such as `data`, shows the examples of all of them. */
export function addExamples(program: Command): void {
  for (const [name, command] of [["", program] as const, ...subcommandsOf(program)]) {
    const examples = Object.entries(EXAMPLES)
      .flatMap(([of, own]) => (`${of} `.startsWith(`${name} `) ? own : []))
      .map((example) => example.split("  "));
    const width = Math.max(0, ...examples.map(([words, comment]) => (comment ? words!.length : 0)));
    const lines = examples.map(([words, comment = ""]) => `  replicate ${words!.padEnd(width)}  ${comment}`.trimEnd());
    command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
  }
}
