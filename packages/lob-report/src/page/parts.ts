import { LEGEND_HEIGHT, type Drawing } from "../figures/figure.js";
import { markup, type Markup } from "../markup.js";
import { formatNumber } from "../numbers.js";
import type { Provenance } from "../provenance.js";

export function dataLabel({ tag, simulated }: Provenance): Markup {
  return markup`<span${simulated && markup` class="simulated"`}>${tag}</span>`;
}

/** A link to a file beside the page. A path that leads elsewhere is only shown. */
export function fileLink(path: string, text = path): Markup {
  const segments = path.split(/[\\/]/);
  if (segments.some((segment) => segment === "" || segment === "..") || /\p{Cs}/u.test(path)) return markup`${path}`;
  return markup`<a href="./${segments.map(encodeURIComponent).join("/")}">${text}</a>`;
}

export function list(items: string[], kind = ""): Markup | false {
  return items.length > 0 && markup`<ul class="${kind}">${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count, { format: "count" })} ${noun}${count === 1 ? "" : "s"}`;
}

export function figureBlock({ figure, path, provenance, legend, panels }: Drawing): Markup {
  const entries = legend.map(
    ({ label, symbol, width }) =>
      markup`<span><svg width="${width}" height="${LEGEND_HEIGHT}" aria-hidden="true">${symbol}</svg>${label}</span>`,
  );
  const drawn = panels.map(
    ({ width, height, body }, at) =>
      markup`<svg width="${width}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${figure.panels[at]!.title ?? figure.title}">${body}</svg>`,
  );
  return markup`<figure class="panels-${panels.length}"><h4>${figure.title}</h4>
    <div class="legend">${entries}</div><div class="panels">${drawn}</div>
    <figcaption>${figure.caption} ${dataLabel(provenance)} ${fileLink(path, "SVG")}</figcaption></figure>`;
}
