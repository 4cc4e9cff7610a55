// turbo's generator, from the installed copy: `turbo gen` would download one.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const config = fileURLToPath(new URL("turbo/generators/config.ts", import.meta.url));
const given = process.argv.splice(2);
process.argv.push("run", "paper", "--config", config, ...(given.length > 0 ? ["--args", ...given] : []));
process.env.npm_registry = "none"; // stops its check for a newer version of itself
createRequire(import.meta.url)("@turbo/gen/dist/cli.js");
