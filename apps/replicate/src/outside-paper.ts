// A paper that is no dependency of this app: a package's folder, or a module.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@lob-papers/lob-core";
import type { Paper } from "@lob-papers/lob-study";

type Exports = string | { [condition: string]: Exports | undefined } | undefined;

const MEMBERS = "id title source settings quick budget simulation tables claims departures needs isPaperData".split(
  " ",
);

export const isPath = (argument: string): boolean => /^\.|[\\/]|\.m?js$/.test(argument);

function targetOf(exports: Exports): string | undefined {
  return typeof exports === "object"
    ? targetOf(exports["."] ?? exports.node ?? exports.import ?? exports.default)
    : exports;
}

function mainOf(folder: string): string {
  const path = join(folder, "package.json");
  if (!existsSync(path)) throw new InputError(`${folder} has no package.json, so it is no paper.`);
  try {
    const { exports, main } = JSON.parse(readFileSync(path, "utf8").trim()) as { exports?: Exports; main?: string };
    return targetOf(exports) ?? main ?? "index.js";
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${(error as Error).message}`);
  }
}

/** Hidden files are editors' own. */
function lastChange(folder: string, extension: string): number {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension) && !basename(name).startsWith("."))
    .reduce((latest, name) => Math.max(latest, statSync(join(folder, name)).mtimeMs), 0);
}

/** An old build would put the old model's results under the new one's name. */
function assertBuilt(folder: string, entry: string): void {
  const build = `Build it first: run \`npm run build\` in ${folder}`;
  if (!existsSync(entry)) throw new InputError(`The paper's entry, ${entry}, is missing. ${build}`);
  const sources = join(folder, "src");
  if (!existsSync(sources) || dirname(entry) === folder) return;
  // A copy or an unpacked archive writes its files a moment apart.
  if (lastChange(sources, ".ts") > lastChange(dirname(entry), ".js") + 2000)
    throw new InputError(`${sources} has changed since the paper was built. ${build}`);
}

function entryOf(path: string): string {
  if (!existsSync(path)) throw new InputError(`There is no paper at ${path}.`);
  if (!statSync(path).isDirectory()) return path;
  const entry = join(path, mainOf(path));
  assertBuilt(path, entry);
  return entry;
}

/** Its imports, ours among them, resolve from its own folder. */
export async function loadOutsidePaper(path: string): Promise<Paper> {
  const entry = entryOf(resolve(path));
  const loaded = (await import(pathToFileURL(entry).href).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_UNKNOWN_FILE_EXTENSION")
      throw new InputError(`${entry} is not JavaScript. Name the paper's folder, or its built entry.`);
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(`${error.message}. Install the paper's dependencies in its folder, and build it.`);
  })) as { default?: object };
  const paper = Object(loaded.default) as Paper;
  const missing = MEMBERS.filter((member) => !(member in paper));
  if (missing.length > 0)
    throw new InputError(`${entry} must export definePaper({ … }) by default. It lacks ${missing.join(", ")}.`);
  if (!/^\w[\w.-]*$/.test(paper.id))
    throw new InputError(`A paper's id names folders, so it cannot be ${JSON.stringify(paper.id)}.`);
  return paper;
}
