// Empties a package's build folder, so that a renamed or deleted source file cannot live on in it.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
