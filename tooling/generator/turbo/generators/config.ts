import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { PlopTypes } from "@turbo/gen";
import { placeOf, templateData } from "./place.js";
import { register } from "./register.js";

function run(folder: string, ...args: string[]): void {
  const { status } = spawnSync("pnpm", args, { cwd: folder, stdio: "inherit" });
  if (status !== 0) throw new Error(`pnpm ${args.join(" ")} failed in ${folder}.`);
}

export default function generators(plop: PlopTypes.NodePlopAPI): void {
  const root = join(plop.getPlopfilePath(), "../../../..");
  plop.setHelper("json", (value: unknown) => JSON.stringify(value, null, 2));
  plop.setGenerator("paper", {
    description: "A paper's package, with a small model, a table, a claim and a test",
    prompts: [{ type: "input", name: "where", message: "The paper's name, or a folder outside this repository:" }],
    actions(answers) {
      const place = placeOf(root, String(answers!.where));
      const { folder, name, outside } = place;
      const data = templateData(root, place);
      return [
        {
          type: "addMany",
          templateFiles: "paper/**",
          base: "paper",
          // Not .hbs, which Prettier would rewrite as HTML.
          stripExtensions: ["template"],
          destination: folder,
          data,
          verbose: false,
        },
        () => {
          run(
            root,
            "exec",
            "prettier",
            "--write",
            "--log-level=warn",
            "--config=.prettierrc.json",
            "--ignore-path=",
            folder,
          );
          if (outside) {
            run(folder, "install", "--ignore-workspace", "--no-frozen-lockfile", "--loglevel=error");
            run(root, "--silent", "build", "--output-logs=errors-only");
            run(folder, "--silent", "build");
          } else {
            register(root, name);
            run(root, "install", "--no-frozen-lockfile", "--loglevel=error");
          }
          return `Made ${folder}. Run it with: pnpm replicate ${data.argument}`;
        },
      ];
    },
  });
}
