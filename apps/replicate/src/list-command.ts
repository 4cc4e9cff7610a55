import { resolveSettings, type Paper } from "@lob-papers/lob-study";
import type { Command } from "commander";
import { COMPARE, comparePaper } from "./compare/paper.js";
import { loadPaper, loadPapers } from "./papers.js";

interface Listing {
  id: string;
  title: string;
  source: string;
  tables: { id: string; title: string }[];
  claims: { id: string; text: string }[];
  /** As the published protocol has them, and null where it sets none. */
  settings: Record<string, unknown>;
}

function listingOf(paper: Paper): Listing {
  const settings = resolveSettings(paper, "paper", {});
  const defaults: Record<string, unknown> = settings;
  return {
    id: paper.id,
    title: paper.title,
    source: paper.source,
    tables: Object.entries(paper.tables).map(([id, { title }]) => ({ id, title })),
    claims: paper.claims({ settings, instruments: [], hasLaterData: false }).map(({ id, text }) => ({ id, text })),
    settings: Object.fromEntries(Object.keys(paper.settings.shape).map((name) => [name, defaults[name] ?? null])),
  };
}

function heading({ id, title, source, tables }: Listing): string[] {
  return [`${id}: ${title} (${source})`, ...tables.map((table) => `  table ${table.id}: ${table.title}`)];
}

/** As `--set` takes it. */
function spelled(value: unknown): string {
  if (Array.isArray(value)) return value.map(spelled).join();
  return typeof value === "string" ? value : JSON.stringify(value);
}

function inBrief(listings: Listing[]): string[] {
  return [
    ...listings.flatMap((listing) => [...heading(listing), `  settings: ${Object.keys(listing.settings).join(", ")}`]),
    "\n`replicate list PAPER` adds a paper's claims, its models and the values of its settings.",
  ];
}

function inFull(listing: Listing, quick: Record<string, unknown>): string[] {
  const settings = Object.entries(listing.settings).map(([name, value]) => {
    const [published, cut] = [value === null ? " (not set)" : `=${spelled(value)}`, quick[name]];
    return `  setting ${name}${published}${cut === undefined ? "" : ` (quick: ${spelled(cut)})`}`;
  });
  return [...heading(listing), ...listing.claims.map(({ id, text }) => `  claim ${id}: ${text}`), ...settings];
}

async function papersFor(id: string | undefined): Promise<Paper[]> {
  if (id !== undefined && id !== COMPARE) return [await loadPaper(id, [COMPARE])];
  const installed = await loadPapers();
  return [...(id ? [] : installed), comparePaper(installed) as Paper];
}

async function listCommand(id: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const papers = await papersFor(id);
  const listings = papers.map(listingOf);
  if (json) console.log(JSON.stringify(listings, null, 2));
  else console.log((id ? inFull(listings[0]!, papers[0]!.quick) : inBrief(listings)).join("\n"));
}

export function addListCommand(program: Command): void {
  program
    .command("list")
    .description("show the papers, with their tables and settings")
    .argument("[paper]", "only this one, with its claims, its models and the values of its settings")
    .option("--json", "print only JSON on standard output")
    .action((paper: string | undefined, _, command: Command) => listCommand(paper, command.optsWithGlobals()));
}
