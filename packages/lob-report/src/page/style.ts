import { FONT } from "../figures/panel.js";

export const STYLE = `
:root { --ink: #1c2128; --quiet: #59636e; --rule: #d8dde3; --wash: #f5f7f9; --link: #0a5fa8; color-scheme: only light }
* { box-sizing: border-box }
body { font: 15px/1.5 ${FONT}; color: var(--ink); background: #fff; max-width: 1340px; margin: 0 auto;
  padding: 28px clamp(14px, 3vw, 40px) 80px; overflow-wrap: anywhere; -webkit-text-size-adjust: 100% }
h1, h2 { font-family: Charter, Georgia, serif; line-height: 1.2 }
h1 { font-size: clamp(23px, 4vw, 32px); margin: 4px 0 14px }
h2 { font-size: 23px; margin: 44px 0 12px; padding-bottom: 6px; border-bottom: 2px solid var(--ink) }
h3 { font-size: 17px; line-height: 1.3; margin: 36px 0 6px }
h4 { font-size: 14.5px; margin: 0 0 4px }
p { margin: 6px 0 }
main p, main ul { max-width: 100ch }
ul { padding-left: 20px }
a { color: var(--link); text-underline-offset: 2px }
code, pre, dd { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 12.5px }
.claims code { white-space: nowrap }
h3 code { font-weight: 400; color: var(--quiet); margin-left: 4px; white-space: nowrap }
pre { background: var(--wash); padding: 12px 14px; border-radius: 6px; white-space: pre-wrap; user-select: all }
nav { display: flex; flex-wrap: wrap; gap: 2px 20px; margin-top: 16px; font-size: 14px }
.quiet, .byline, .notes, figcaption { color: var(--quiet); font-size: 13px; font-weight: 400 }
.byline a { margin-left: 8px; white-space: nowrap }
.simulated { background: #fff1c7; color: #5c4300; padding: 1px 6px; border-radius: 4px }
span.simulated { white-space: nowrap }
.banner, .notice { padding: 8px 14px; border-radius: 6px }
.banner { font-weight: 600 }
.banner:not(.simulated), .notice { background: var(--wash) }
.notice.failed { background: #fde8e6 }
.messages li { white-space: pre-wrap; font-size: 14px }
.messages.failed { color: #a1231b }
.contents { columns: 340px; column-gap: 48px; font-size: 14px; padding-left: 28px }
.contents li { break-inside: avoid }

.claims { list-style: none; padding: 0; margin: 14px 0 }
.claims li { display: grid; grid-template-columns: 128px 1fr auto; gap: 4px 18px; padding: 11px 0;
  border-top: 1px solid var(--rule); break-inside: avoid }
.claims p { margin: 0; font-size: 13.5px }
.claims .claim { font-size: 15px; font-weight: 600 }
.claims .quiet { font-size: 12.5px }
.verdict { display: inline-block; min-width: 116px; padding: 2px 8px; border-radius: 4px; text-align: center;
  font-size: 13px; font-weight: 600; white-space: nowrap }
.supported { background: #d9f2e1; color: #12592b }
.contradicted { background: #fddfdc; color: #931d16 }
.inconclusive { background: #e2e9f7; color: #2b4478 }
.not-tested { color: var(--quiet); box-shadow: inset 0 0 0 1px var(--rule) }
.modified { display: inline-block; font-size: 12px; color: #8a4b00 }
.evidence { font-size: 13.5px; font-variant-numeric: tabular-nums; white-space: nowrap }

.scroll + .scroll { margin-top: 26px }
.scroll { overflow: auto; margin: 10px 0; width: fit-content; max-width: 100%;
  border-top: 1.5px solid var(--ink); border-bottom: 1.5px solid var(--ink) }
table { border-collapse: separate; border-spacing: 0; font-size: 13px; line-height: 1.3;
  font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: 4px 6px; text-align: right }
td { white-space: nowrap; vertical-align: baseline }
.grid th { vertical-align: bottom; font-weight: 600; background: #fff }
.grid .top td { border-top: 1px solid var(--ink) }
.grid tbody .head th { border-top: 1px solid var(--ink); padding-top: 14px }
.grid .metric { text-align: center; padding-left: 16px;
  background: linear-gradient(var(--quiet), var(--quiet)) right bottom / calc(100% - 14px) 1px no-repeat #fff }
.grid .sub th { font-weight: 400; font-size: 11.5px; color: var(--quiet) }
.grid th.published { width: 7.6em; min-width: 7.6em }
.grid td { background: #fff }
.grid tbody tr:nth-child(even) td { background: var(--wash) }
.grid tbody tr:hover td { background: #e8f1fa }
.grid .group td { border-top: 1px solid var(--quiet) }
.key, .flags { text-align: left }
.first { padding-left: 16px }
.name { position: sticky; left: 0; z-index: 1 }
td.name { font-weight: 600 }
td.published { color: #6b4c9a }
td.interval, td.seeds, small { color: var(--quiet) }
td.interval { font-size: 12px }
small { display: block; font-size: 10.5px; white-space: nowrap }
.flags { padding-left: 14px }
td.flags { color: #8a4b00; font-size: 12px; white-space: normal; min-width: 9em; max-width: 26em }

.figures { display: flex; flex-wrap: wrap; gap: 0 48px }
figure { margin: 18px 0; flex: 0 0 100%; min-width: 0; break-inside: avoid }
.panels-1 { flex: 0 1 480px }
.panels-4 .panels { max-width: 780px }
figcaption { max-width: 110ch }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; font-size: 12.5px }
.legend svg { margin-right: 5px; vertical-align: -2px }
.panels, .matrices { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 6px 12px; margin: 6px 0 }
.panels svg { max-width: 100%; height: auto }
.matrices { gap: 12px 28px; overflow-x: auto }
.confusion { font-size: 12px; border-spacing: 1px }
.confusion caption { font-weight: 600 }
.confusion th { font-weight: 400; color: var(--quiet) }
.confusion td { min-width: 54px; background: rgb(0 114 178 / calc(var(--share) * .55 + .02)) }
details { border-top: 1px solid var(--rule); padding: 6px 0 }
details figure { margin: 14px 0 }
summary { cursor: pointer; font-weight: 600; font-size: 14px }
dl { columns: 340px; column-gap: 40px; margin: 6px 0 }
dl div { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 16px;
  padding: 3px 0; border-bottom: 1px solid var(--wash); break-inside: avoid; font-size: 13.5px }
dd { margin: 0; color: var(--quiet) }
.hashes { columns: auto }

@media (max-width: 700px) {
  .claims li { grid-template-columns: 1fr }
  .evidence { white-space: normal }
  .evidence:empty { display: none }
  table { font-size: 12px }
  th, td { padding: 4px }
  .first { padding-left: 8px }
  .seeds { display: none }
  td.flags { white-space: nowrap; max-width: none }
  td.name { white-space: normal; min-width: 8.5em }
}
@media print {
  @page { size: landscape }
  body { max-width: none; padding: 0; print-color-adjust: exact }
  nav { display: none }
  .scroll { overflow: visible; zoom: .8 }
  h2, h3, .byline { break-after: avoid }
}
`;
