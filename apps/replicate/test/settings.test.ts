import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listOf } from "@lob-papers/lob-study";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { chosenSettings } from "../src/chosen-settings.js";

const schema = z.object({
  epochs: z.int(),
  rate: z.number(),
  seeds: listOf(z.int()),
  sizes: z.array(z.int()),
  tickers: z.array(z.string()),
  title: z.string(),
  shuffle: z.boolean(),
  trim: z.enum(["on", "off"]),
  clip: z.union([z.number(), z.literal("off")]),
  limit: z.int().nullable(),
  range: z.object({ low: z.number() }),
});

function configFile(content) {
  const path = join(scratchFolder(), "settings.json");
  writeFileSync(path, content);
  return path;
}

test.for([
  ["rate=2e-3", 0.002],
  ["rate=.5", 0.5],
  ["seeds=[10, 20]", [10, 20]],
  ["sizes=8", [8]],
  ["tickers=0700,9988", ["0700", "9988"]],
  ["tickers=ON", ["ON"]],
  ['tickers=["A,B", "C"]', ["A,B", "C"]],
  ["title=1, 2", "1, 2"],
  ["shuffle=true", true],
  ["shuffle=Off", false],
  ["trim=off", "off"],
  ["trim=false", "off"],
  ["clip=0", 0],
  ["clip=no", "off"],
  ["limit=none", null],
  ['range={"low": 1}', { low: 1 }],
])("--set %s is read as its setting takes it", ([assignment, value]) => {
  const [name] = assignment.split("=");
  expect(chosenSettings(schema, { set: [assignment] }).settings).toEqual({ [name]: value });
});

test.for(["seeds=1,000", "epochs=", "epochs=true", "rate=0,5", "shuffle=maybe"])(
  "--set %s finds no reading",
  (text) => {
    const { settings } = chosenSettings(schema, { set: [text] });
    expect(schema.partial().safeParse(settings).success).toBe(false);
  },
);

test("the grid's options lie over --set, and that over a file as Windows saves it", () => {
  const lines = [
    '\uFEFF{"epochs": 1, "rate": "0.5", "trim": false, "seeds": [1],',
    '"slurm": { "time": 60, "qos": "low" }}',
  ];
  const set = ["epochs=2", "seeds=2", "slurm.time=4:00:00", "slurm.partition=a,b", "slurm.account=1234"];
  expect(chosenSettings(schema, { config: configFile(lines.join("\r\n")), set, seeds: "3,4" })).toEqual({
    settings: { epochs: 2, rate: 0.5, trim: "off", seeds: [3, 4] },
    slurm: { time: "4:00:00", qos: "low", partition: "a,b", account: "1234" },
  });
});

test.for([
  ["slurm.memory=8", /slurm.memory cannot be 8: expected a size such as 8G/],
  ["slurm.time=4h", /slurm.time cannot be "4h"/],
  ["slurm.queue=long", /Slurm has no setting "queue". Its settings are: partition/],
])("--set %s is refused", ([assignment, message]) => {
  expect(() => chosenSettings(schema, { set: [assignment] })).toThrow(message);
});

test("null in a file leaves an optional setting unset", () => {
  const config = configFile('{ "epochs": null, "limit": null }');
  expect(chosenSettings(schema.partial(), { config }).settings).toEqual({ limit: null });
});

test("a file that is not UTF-8 is refused, not misread", () => {
  const config = configFile(Buffer.from('{ "title": "Z\xfcrich" }', "latin1"));
  expect(() => chosenSettings(schema, { config })).toThrow("cannot be read as JSON in UTF-8");
});
