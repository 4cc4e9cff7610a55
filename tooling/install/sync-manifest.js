import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./packages.js";
import { rootManifest } from "./root-manifest.js";

writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(rootManifest(), null, 2)}\n`);
