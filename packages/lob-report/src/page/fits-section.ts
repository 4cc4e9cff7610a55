import type { JobRecord } from "@lob-papers/lob-study";
import { group, sum } from "d3-array";
import type { Drawing } from "../figures/figure.js";
import { variantOf } from "../jobs.js";
import { markup, type Markup } from "../markup.js";
import { formatNumber } from "../numbers.js";
import type { Provenance } from "../provenance.js";
import { counted, dataLabel, figureBlock, fileLink } from "./parts.js";

export interface DrawnModel {
  model: string;
  jobs: JobRecord[];
  curves?: Drawing;
}

const count = (value: number): string => formatNumber(value, { format: "count" });

type Confusion = NonNullable<JobRecord["confusion"]>[number];

function confusionMatrix(variant: string, fits: Confusion[]): Markup {
  const { classes } = fits[0]!;
  const rows = classes.map((name, truth) => {
    const counts = classes.map((_, called) => sum(fits, (fit) => fit.counts[truth]?.[called]));
    const total = sum(counts) || 1;
    const cells = counts.map((each) => markup`<td style="--share:${(each / total).toFixed(2)}">${count(each)}</td>`);
    return markup`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  const caption = [variant, fits.length > 1 && `sum of ${fits.length} fits`].filter(Boolean).join("; ");
  return markup`<table class="confusion"><caption>${caption}</caption>
    <tr><th></th>${classes.map((name) => markup`<th scope="col">${name}</th>`)}</tr>${rows}</table>`;
}

function fitRow({ keys, parameters, epochs, bestEpoch, trainSeconds, model, predictions = [] }: JobRecord): Markup {
  const numbers = [
    keys.seed,
    count(parameters),
    epochs?.length ? `${bestEpoch ?? epochs.length} of ${epochs.length}` : "",
    formatNumber(trainSeconds, { digits: 1 }),
  ];
  return markup`<tr><td class="key">${variantOf(keys)}</td>${numbers.map((text) => markup`<td>${text}</td>`)}
    <td class="key">${model && fileLink(model, "model")} ${predictions.map((path) => [fileLink(path, "predictions"), " "])}</td></tr>`;
}

function modelBlock({ model, jobs, curves }: DrawnModel, provenance: Provenance): Markup {
  const scored = jobs.flatMap(({ keys, confusion = [] }) =>
    confusion.map((own) => ({
      ...own,
      variant: variantOf(confusion.length > 1 ? { ...keys, output: own.output } : keys),
    })),
  );
  const matrices = [...group(scored, ({ variant }) => variant)].map(([variant, own]) => confusionMatrix(variant, own));
  const confusion = markup`<figure><h4>Confusion matrices of ${model}</h4><div class="matrices">${matrices}</div>
    <figcaption>Test windows by true class (rows) and called class (columns), shaded by share of the row.
    ${dataLabel(provenance)}</figcaption></figure>`;
  return markup`<details><summary>${model} <span class="quiet">${counted(jobs.length, "fit")}</span></summary>
    ${curves && figureBlock(curves)}${scored.length > 0 && confusion}
    <h4>Fits of ${model} <span class="quiet">${dataLabel(provenance)}</span></h4>
    <div class="scroll"><table class="grid"><thead><tr><th class="key">fit</th><th>seed</th><th>parameters</th>
    <th>epoch kept</th><th>seconds of training</th><th class="key">files</th></tr></thead>
    <tbody>${jobs.map(fitRow)}</tbody></table></div></details>`;
}

export function fitsSection(models: DrawnModel[], provenance: Provenance): Markup {
  const fits = sum(models, ({ jobs }) => jobs.length);
  return markup`<p>${counted(fits, "fit")} of ${counted(models.length, "model")}.
    Open a model for its learning curves, confusion matrices and files.</p>
    ${models.map((model) => modelBlock(model, provenance))}`;
}
