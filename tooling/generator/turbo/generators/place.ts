// Where a new paper goes, and what its files say about the way back to this repository.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";

export interface Place {
  name: string;
  folder: string;
  outside: boolean;
}

const COMMANDS = ["cache", "compare", "data", "demo", "export", "help", "list", "predict", "report"];
/** The template's model takes the paper's name, and shares a table with these. */
const ROWS = ["logreg", "majority", "random", "known-move", "volatility-only", "queue-imbalance"];

/** Those of the template. This package depends on them all, which gives their versions and installs them. */
export const NEEDS = {
  dependencies: [
    "@lob-papers/lob-baselines",
    "@lob-papers/lob-core",
    "@lob-papers/lob-study",
    "@lob-papers/lob-train",
    "@tensorflow/tfjs",
    "zod",
  ],
  devDependencies: ["@lob-papers/testing", "@types/node", "typescript", "vitest"],
};

export const GENERATOR = "tooling/generator";

/** `where` is a name, or a path from the folder in which the command was typed. */
export function placeOf(root: string, where: string): Place {
  const outside = /[\\/]/.test(where);
  const folder = outside ? resolve(process.env.INIT_CWD ?? ".", where) : join(root, "packages", where);
  const name = outside ? basename(folder) : where;
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 50)
    throw new Error(
      `"${name}" cannot name a paper. Use up to 50 lower-case letters, digits and hyphens, as in my-paper.`,
    );
  const packages = ["apps", "packages", "tooling"].flatMap((group) => readdirSync(join(root, group)));
  if ([...COMMANDS, ...ROWS, ...packages].includes(name))
    throw new Error(`"${name}" is already the name of a package, a command or a table's row.`);
  const way = relative(root, folder);
  if (outside && way.split(sep)[0] !== ".." && !isAbsolute(way))
    throw new Error(`${folder} is inside this repository. Give a name alone, or a folder outside it.`);
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git"))
    throw new Error(`${folder} is not empty.`);
  return { name, folder, outside };
}

/** An outside paper links to this checkout's packages and libraries, so that both load the same copies. */
export function templateData(
  root: string,
  { name, folder, outside }: Place,
): Record<string, unknown> & { argument: string } {
  const own = JSON.parse(readFileSync(join(root, GENERATOR, "package.json"), "utf8")) as {
    devDependencies: Record<string, string>;
  };
  const linkTo = (dependency: string): string => {
    const installed = join(root, GENERATOR, "node_modules", dependency);
    return `link:${dependency.startsWith("@lob-papers/") ? realpathSync(installed) : installed}`;
  };
  const versions = (names: string[]): object =>
    Object.fromEntries(names.map((needed) => [needed, outside ? linkTo(needed) : own.devDependencies[needed]]));
  return {
    name,
    outside,
    argument: !outside ? name : /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", `'\\''`)}'`,
    tsconfig: `${outside ? root : "../.."}/tooling/typescript/base.json`,
    dependencies: versions(NEEDS.dependencies),
    devDependencies: versions(NEEDS.devDependencies),
  };
}
