import { resolveSettings, type Paper } from "@lob-papers/lob-study";
import { comparePaper } from "./compare/paper.js";
import { loadPapers } from "./papers.js";

export async function listCommand({ json }: { json?: boolean }): Promise<void> {
  const installed = await loadPapers();
  const papers = [...installed, comparePaper(installed) as Paper].map((paper) => {
    const defaults: Record<string, unknown> = resolveSettings(paper, "paper", {});
    return {
      id: paper.id,
      title: paper.title,
      source: paper.source,
      tables: Object.entries(paper.tables).map(([id, { title }]) => ({ id, title })),
      settings: Object.fromEntries(Object.keys(paper.settings.shape).map((name) => [name, defaults[name] ?? null])),
    };
  });
  if (json) return console.log(JSON.stringify(papers, null, 2));
  for (const { id, title, source, tables, settings } of papers) {
    console.log(`${id}: ${title} (${source})`);
    for (const table of tables) console.log(`  table ${table.id}: ${table.title}`);
    console.log(`  settings: ${Object.keys(settings).join(", ")}`);
  }
}
