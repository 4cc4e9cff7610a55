import { readFileSync } from "node:fs";
import { InputError } from "@lob-papers/lob-core";

export interface SettingOptions {
  config?: string;
  set?: string[];
  models?: string;
  horizons?: string;
  seeds?: string;
}

/** `0.002` is a number, `10,20` a list, and anything else text. */
function parseValue(text: string): unknown {
  const items = text
    .replace(/^\[(.*)\]$/, "$1")
    .split(",")
    .map((item) => item.trim());
  const values = items.map((item) => (item !== "" && Number.isFinite(Number(item)) ? Number(item) : item));
  return values.length === 1 ? values[0] : values;
}

function parseAssignment(assignment: string): [string, unknown] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(assignment) ?? [];
  if (name === undefined) throw new InputError(`--set needs key=value, as in --set epochs=4, but got "${assignment}".`);
  return [name.trim(), parseValue(value!)];
}

function readConfig(path: string): object {
  let config: unknown;
  try {
    config = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new InputError(`${path} cannot be read as JSON in UTF-8: ${(error as Error).message}`);
  }
  if (typeof config !== "object" || config === null || Array.isArray(config)) {
    throw new InputError(`${path} must hold one JSON object of settings, such as { "epochs": 4 }.`);
  }
  return config;
}

/** The file's settings, under `--set`, under the options that choose the grid. */
export function chosenSettings({ config, set = [], models, horizons, seeds }: SettingOptions): Record<string, unknown> {
  const grid = Object.entries({ models, horizons, seeds }).flatMap(([name, text]) =>
    text === undefined ? [] : [[name, parseValue(text)] as const],
  );
  return {
    ...(config === undefined ? {} : readConfig(config)),
    ...Object.fromEntries([...set.map(parseAssignment), ...grid]),
  };
}
