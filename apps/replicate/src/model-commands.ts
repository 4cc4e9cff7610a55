// `predict` and `export`. Each loads its code only when it runs, so that other commands start quickly.
import type { Command } from "commander";
import { collect, threadCount, wholeNumber } from "./data/arguments.js";
import { addDataOptions } from "./data/options.js";
import type { ExportOptions } from "./export.js";
import type { PredictOptions } from "./predict.js";

export function addModelCommands(program: Command): void {
  const onModel = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument("<model>", "a folder under a run's models/")
      .option("--paper <dir>", "a paper of your own, if the model is one of its", collect);

  const predict = onModel("predict", "print a saved model's forecasts of raw files, as CSV")
    .requiredOption("--data <path>", "a file, folder or zip; repeatable", collect)
    .option("--horizon <n>", "which to print, of a model that forecasts several")
    .option("--as <instrument>", "the model's name for the data's one instrument")
    .option("--threads <n>", "threads to compute on", threadCount, 1)
    .action(async (folder: string, options: PredictOptions) => (await import("./predict.js")).predict(folder, options));
  addDataOptions(predict);

  onModel("export", "write a saved network as an ONNX file")
    .requiredOption("--out <file>", "the .onnx file")
    .option("--batch <n>", "windows in one call", wholeNumber(1, 4096), 1)
    .action(async (folder: string, options: ExportOptions) =>
      (await import("./export.js")).exportModel(folder, options),
    );
}
