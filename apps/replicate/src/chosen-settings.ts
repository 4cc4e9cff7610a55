import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "@lob-papers/lob-core";
import { checkSettings, slurmSettings, type Paper, type SlurmSettings } from "@lob-papers/lob-study";

export interface SettingOptions {
  config?: string;
  set?: string[];
  models?: string;
  horizons?: string;
  seeds?: string;
}

type Schema = Pick<Paper["settings"], "shape">;
type Field = { safeParse(value: unknown): { success: boolean } } | undefined;

/** No leading zeros, so that 1,000 is not taken for the list of 1 and 0. */
const NUMBER = /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function asSwitch(item: string): boolean | string {
  if (/^(true|on|yes|1)$/i.test(item)) return true;
  return /^(false|off|no|0)$/i.test(item) ? false : item;
}

const ITEM_READINGS: ((item: string) => unknown)[] = [
  (item) => (NUMBER.test(item) ? Number(item) : item),
  (item) => item,
  asSwitch,
  (item) => ({ true: "on", false: "off" })[String(asSwitch(item))] ?? item,
  (item) => (/^(null|none)$/i.test(item) ? null : item),
];

/** All that a text may mean, the likeliest first. */
function readingsOf(text: string): unknown[] {
  const items = text
    .replace(/^\[(.*)\]$/, "$1")
    .split(",")
    .map((item) => item.trim());
  const lists = ITEM_READINGS.map((read) => items.map(read));
  const readings = [...(items.length === 1 ? lists.map(([only]) => only) : []), ...lists, text];
  try {
    return /^["[{]/.test(text) ? [JSON.parse(text), ...readings] : readings;
  } catch {
    return readings;
  }
}

/** The first reading that the setting takes, or else the likeliest, for its refusal to quote. */
function fitted(field: Field, value: unknown, isTyped: boolean): unknown {
  const isText = typeof value === "string" || typeof value === "boolean";
  const readings = [...(isTyped ? [] : [value]), ...(isText ? readingsOf(String(value).trim()) : [])];
  if (value === null) readings.push(undefined); // as `list --json` shows a setting that is not set
  const index = readings.findIndex((reading) => field?.safeParse(reading).success);
  return readings[Math.max(0, index)];
}

function parseAssignment(assignment: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(assignment) ?? [];
  if (name === undefined) throw new InputError(`--set needs key=value, as in --set epochs=4, but got "${assignment}".`);
  return [name.trim(), value!];
}

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** With `{ "slurm": { "time": 60 } }` spelled as `--set` spells it. */
function readConfig(path: string): [string, unknown][] {
  if (!existsSync(path)) throw new InputError(`${path} does not exist.`);
  if (statSync(path).isDirectory()) throw new InputError(`${path} is a folder, but --config names a JSON file.`);
  let config: unknown;
  try {
    config = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new InputError(`${path} cannot be read as JSON in UTF-8: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
  if (!isObject(config))
    throw new InputError(`${path} must hold one JSON object of settings, such as { "epochs": 4 }.`);
  return Object.entries(config).flatMap(([name, value]): [string, unknown][] =>
    name === "slurm" && isObject(value)
      ? Object.entries(value).map(([part, item]) => [`slurm.${part}`, item])
      : [[name, value]],
  );
}

/** The file's settings, under `--set`, under the options that choose the grid. Slurm's are no part of a study's. */
export function chosenSettings(
  schema: Schema,
  { config, set = [], models, horizons, seeds }: SettingOptions,
): { settings: Record<string, unknown>; slurm: SlurmSettings } {
  const [settings, slurm] = [new Map<string, unknown>(), new Map<string, unknown>()];
  const choose = (name: string, value: unknown, isTyped: boolean): void => {
    const [target, { shape }] = name.startsWith("slurm.") ? [slurm, slurmSettings as Schema] : [settings, schema];
    const key = name.replace(/^slurm\./, "");
    target.set(key, fitted(Object.hasOwn(shape, key) ? (shape[key] as Field) : undefined, value, isTyped));
  };
  for (const [name, value] of config === undefined ? [] : readConfig(config)) choose(name, value, false);
  for (const [name, text] of [...set.map(parseAssignment), ...Object.entries({ models, horizons, seeds })])
    if (text !== undefined) choose(name, text, true);
  return {
    settings: Object.fromEntries(settings),
    slurm: checkSettings("Slurm", slurmSettings, Object.fromEntries(slurm), "slurm."),
  };
}
