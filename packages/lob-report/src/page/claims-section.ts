import type { ClaimResult } from "@lob-papers/lob-study";
import { evidence, MODIFIED, VERDICTS } from "../claims.js";
import { markup, type Markup } from "../markup.js";
import type { DrawnTable } from "./table-section.js";

function claimItem(claim: ClaimResult, tables: DrawnTable[]): Markup {
  const links = tables
    .filter(({ layout }) => claim.tables.includes(layout.table.id))
    .map(({ name, layout }) => markup` <a href="#table-${name}">${layout.table.id}</a>`);
  return markup`<li><div><span class="verdict ${claim.verdict}">${VERDICTS[claim.verdict]}</span>
    ${claim.modifiedProtocol && markup`<span class="modified">${MODIFIED}</span>`}</div>
    <div><p class="claim">${claim.text}</p><p>${claim.reason}</p>
    <p class="quiet">Rule: ${claim.rule} <code>${claim.id}</code>${links.length > 0 && [" · see", links]}</p></div>
    <div class="evidence">${evidence(claim).replaceAll("-", "−")}</div></li>`;
}

export function claimsSection(claims: ClaimResult[], tables: DrawnTable[]): Markup {
  if (claims.length === 0) return markup`<p class="quiet">These results hold no claims.</p>`;
  const tally = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const count = claims.filter((claim) => claim.verdict === verdict).length;
    return count > 0 ? [`${count} ${words}`] : [];
  });
  return markup`<p><strong>${tally.join(", ")}.</strong> A verdict speaks only of the data used here.
    Each number is the one that decides, with its 95% interval.</p>
    <ol class="claims">${claims.map((claim) => claimItem(claim, tables))}</ol>`;
}
