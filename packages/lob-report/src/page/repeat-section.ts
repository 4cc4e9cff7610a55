import type { DataRecord, Results } from "@lob-papers/lob-study";
import { INVOCATION } from "@lob-papers/lob-study/invocation";
import { join } from "shlex";
import { markup, type Markup } from "../markup.js";
import { counted } from "./parts.js";

const MOST_FILES_UNFOLDED = 12;

function valueText(value: unknown): string {
  if (Array.isArray(value) && value.length > 0) return value.map(valueText).join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

function facts(entries: [string, unknown][], kind = ""): Markup {
  const items = entries
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => markup`<div><dt>${name}</dt><dd>${valueText(value)}</dd></div>`);
  return markup`<dl class="${kind}">${items}</dl>`;
}

function hashesOf(files: DataRecord["files"]): Markup {
  return markup`<details${files.length <= MOST_FILES_UNFOLDED && markup` open`}>
    <summary>SHA-256 of ${counted(files.length, "file")}</summary>
    ${facts(
      files.map(({ path, sha256 }) => [path, sha256]),
      "hashes",
    )}</details>`;
}

function dataBlock(heading: string, { kind, format, files, simulation, selection, reading }: DataRecord): Markup {
  return markup`<h3>${heading}</h3>${facts(Object.entries({ kind, format, ...simulation, ...selection, ...reading }))}${files.length > 0 && hashesOf(files)}`;
}

export function repeatSection({
  command,
  preset,
  engine,
  device = "cpu",
  settings,
  versions,
  data,
  laterData,
  otherFiles,
}: Results): Markup {
  const line = command
    ? markup`<pre><code>${join([...INVOCATION.split(" "), ...command])}</code></pre>`
    : markup`<p class="quiet">These results do not record their command.</p>`;
  return markup`${line}<h3>Settings</h3>${facts([["preset", preset], ["engine", engine], ["device", device], ...Object.entries(settings)])}
    ${dataBlock("Data", data)}${laterData && dataBlock("Later data", laterData)}${otherFiles && markup`<h3>Other files</h3>${hashesOf(otherFiles)}`}
    ${versions && markup`<h3>Versions</h3>${facts(Object.entries(versions))}`}`;
}
