import type { Results } from "@lob-papers/lob-study";
import { Markup, markup } from "../markup.js";
import type { Provenance } from "../provenance.js";
import { claimsSection } from "./claims-section.js";
import { fitsSection, type DrawnModel } from "./fits-section.js";
import { counted, list } from "./parts.js";
import { repeatSection } from "./repeat-section.js";
import { STYLE } from "./style.js";
import { tableSection, type DrawnTable } from "./table-section.js";

/** The browser then refuses any script or request, whatever the page holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function notices({ pending = [], failures, warnings }: Results): Markup {
  const problems = [
    failures.length > 0 && counted(failures.length, "failed job"),
    warnings.length > 0 && counted(warnings.length, "warning"),
  ];
  const text = problems.filter(Boolean).join(" and ");
  return markup`${pending.length > 0 && markup`<p class="notice"><strong>This run is not finished.</strong> Still to come: ${pending.join(", ")}.</p>`}
    ${text && markup`<p class="${failures.length > 0 ? "notice failed" : "notice"}">This run had <a href="#problems">${text}</a>.</p>`}`;
}

function departuresSection({ departures }: Results): Markup {
  if (!departures) return markup`<p class="quiet">These results do not record their departures.</p>`;
  return list(departures) || markup`<p>None are recorded.</p>`;
}

function tablesSection(tables: DrawnTable[]): Markup {
  const entries = tables.map(
    ({ name, layout: { table } }) =>
      markup`<li><a href="#table-${name}">${table.title}</a>${table.skipped !== undefined && markup` <span class="quiet">not made</span>`}</li>`,
  );
  if (tables.length === 0) return markup`<p class="quiet">No table is made.</p>`;
  return markup`${tables.length > 2 && markup`<ol class="contents">${entries}</ol>`}${tables.map(tableSection)}`;
}

/** One file with no script, which needs nothing else to be read. */
export function page(results: Results, provenance: Provenance, tables: DrawnTable[], models: DrawnModel[]): string {
  const { paper, title = paper, source, claims, failures, warnings } = results;
  const problems = markup`${list(failures, "messages failed")}${list(warnings, "messages")}`;
  const all: [id: string, heading: string, content: Markup | false][] = [
    ["claims", "Claims", claimsSection(claims, tables)],
    ["tables", "Tables and figures", tablesSection(tables)],
    ["fits", "Fitted models", models.length > 0 && fitsSection(models, provenance)],
    ["departures", "Departures from the paper", departuresSection(results)],
    ["problems", "Failures and warnings", problems.source !== "" && problems],
    ["repeat", "Repeating this run", repeatSection(results)],
  ];
  const sections = all.filter(([, , content]) => content);
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}${provenance.simulated && " (simulated data)"}</title><link rel="icon" href="data:,">
    <style>${new Markup(STYLE)}</style></head>
    <body><header><p class="quiet">lob-papers report on <code>${paper}</code>${source && ` · ${source}`}</p>
    <h1>${title}</h1><p class="${provenance.simulated ? "banner simulated" : "banner"}">${provenance.label}</p>${notices(results)}
    <nav>${sections.map(([id, heading]) => markup`<a href="#${id}">${heading}</a>`)}</nav></header>
    <main>${sections.map(([id, heading, content]) => markup`<section id="${id}"><h2>${heading}</h2>${content}</section>`)}</main>
    </body></html>
  `.source;
}
