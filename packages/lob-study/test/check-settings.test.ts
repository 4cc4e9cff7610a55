import { expect, test } from "vitest";
import { z } from "zod";
import { checkSettings, countOrAll, didYouMean, paperSettings, slurmSettings } from "../src/index.js";

const KNOWN = ["main", "tensorlob", "c-tabl", "bin-c-tabl", "on", "off", "batchSize", "data inspect"];

test.for([
  ["mian", "main"],
  ["TensorLOB", "tensorlob"],
  ["tensorlob-tuned", "tensorlob"],
  ["bin_c-tabl", "bin-c-tabl"],
  ["batch_size", "batchSize"],
  ["of", "off"],
  ["inspect", "data inspect"],
  ["transformer", undefined],
  ["x", undefined],
  ["", undefined],
])("%j is taken for %j", ([typed, meant]) => {
  expect(didYouMean(typed, KNOWN)).toBe(meant ? ` Did you mean ${meant}?` : "");
});

const schema = paperSettings(["small", "large"], [1], {
  stretch: countOrAll(),
  trim: z.enum(["on", "off"]).optional(),
});

test.for([
  [{ models: ["small", "lareg"] }, /^toy has no model "lareg". Its models are: small, large, .* Did you mean large\?$/],
  [{ seeds: [1, "a"] }, /^The setting seeds cannot be "a": expected a number.$/],
  [{ seeds: [] }, /^The setting seeds cannot be \[\]: expected at least 1 in the list.$/],
  [{ seeds: 1e30 }, /^The setting seeds cannot be 1e\+30: expected at most 4,294,967,295.$/],
  [{ epochs: 1e6 }, /^The setting epochs cannot be 1000000: expected at most 100,000.$/],
  [{ epochs: 1.5 }, /^The setting epochs cannot be 1.5: expected a whole number.$/],
  [{ learningRate: 0 }, /^The setting learningRate cannot be 0: expected over 0.$/],
  [{ learningRate: Infinity }, /^The setting learningRate cannot be Infinity: expected a number.$/],
  [{ stretch: "most" }, /^The setting stretch cannot be "most": expected a count, or all.$/],
  [{ trim: "of" }, /^The setting trim cannot be "of": expected one of on, off. Did you mean off\?$/],
  [{ epoch: 1, seed: 2 }, /^toy has no setting "epoch".*mean epochs\?\ntoy has no setting "seed".*mean seeds\?$/],
])("%j is refused by naming the very value, in plain words", ([given, message]) => {
  expect(() => checkSettings("toy", schema, given)).toThrow(message);
});

test.for([{ time: "4h" }, { gpus: "many" }])("Slurm's %j is refused with an example, not a pattern", (given) => {
  expect(() => checkSettings("Slurm", slurmSettings, given, "slurm.")).toThrow(/^The setting slurm.\w+ .*": expected /);
});
