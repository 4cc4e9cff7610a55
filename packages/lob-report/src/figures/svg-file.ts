import { max, range } from "d3-array";
import { markup, type Markup } from "../markup.js";
import { oneLine } from "../text.js";
import { LEGEND_HEIGHT, type Drawing } from "./figure.js";
import { CHARACTER, FONT } from "./panel.js";

const MARGIN = 12;
const LINE = LEGEND_HEIGHT + 4;

/** A figure on its own: title, legend, panels in rows, caption, and what data it is of. */
export function svgFile({ figure, provenance, legend, panels }: Drawing): string {
  const columns = panels.length === 4 ? 2 : Math.max(1, Math.min(3, panels.length));
  const width = columns * (panels[0]?.width ?? 480);
  const parts: Markup[] = [];
  let top = 0;

  const write = (text: string, weight = 400): void => {
    const room = Math.floor(width / (CHARACTER * (weight > 400 ? 1.1 : 0.95)));
    for (const line of oneLine(text).match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{${room}}`, "gu")) ?? []) {
      parts.push(markup`<text y="${top + 12}" font-weight="${weight}">${line}</text>`);
      top += LINE;
    }
  };

  write(figure.title, 600);
  top += 4;
  let left = 0;
  for (const { label, symbol, width: symbolWidth } of legend) {
    const room = symbolWidth + 5 + label.length * CHARACTER;
    if (left > 0 && left + room > width) [left, top] = [0, top + LINE];
    parts.push(
      markup`<g transform="translate(${left},${top})">${symbol}<text x="${symbolWidth + 5}" y="11">${label}</text></g>`,
    );
    left += room + 12;
  }
  if (legend.length > 0) top += LINE;
  for (const first of range(0, panels.length, columns)) {
    const row = panels.slice(first, first + columns);
    parts.push(
      ...row.map((panel, at) => markup`<g transform="translate(${at * panel.width},${top})">${panel.body}</g>`),
    );
    top += max(row, ({ height }) => height)! + 6;
  }
  write(figure.caption ?? "");
  write(provenance.label, provenance.simulated ? 600 : 400);

  const [outerWidth, outerHeight] = [width + 2 * MARGIN, top + 2 * MARGIN];
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}"
    viewBox="0 0 ${outerWidth} ${outerHeight}" font-family="${FONT}" font-size="12" color="#1c2128" fill="#1c2128">
    <title>${figure.title}</title><rect width="100%" height="100%" fill="#fff"/>
    <g transform="translate(${MARGIN},${MARGIN})">${parts}</g></svg>
  `.source;
}
