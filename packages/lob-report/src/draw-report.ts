import type { Figure, Results } from "@lob-papers/lob-study";
import { drawFigure, type Drawing } from "./figures/figure.js";
import { learningCurves } from "./figures/learning-curves.js";
import { svgFile } from "./figures/svg-file.js";
import { jobsByModel } from "./jobs.js";
import { page } from "./page/page.js";
import { provenance } from "./provenance.js";
import { csvTable } from "./tables/csv.js";
import { latexTable } from "./tables/latex.js";
import { layOut } from "./tables/layout.js";
import { markdownTable } from "./tables/markdown.js";
import { nameMaker } from "./text.js";

/** The page, and the files that it links to by their paths. */
export function drawReport(results: Results): { page: string; files: Map<string, string> } {
  const names = provenance(results);
  const files = new Map<string, string>();
  const [tableName, figureName] = [nameMaker(), nameMaker()];

  const draw = (owner: string, figure: Figure): Drawing => {
    const drawing = drawFigure(figure, `figures/${figureName(`${owner}-${figure.id}`)}.svg`, names);
    files.set(drawing.path, svgFile(drawing));
    return drawing;
  };
  const tables = results.tables.map((table) => {
    const [name, layout] = [tableName(table.id), layOut(table, names)];
    files.set(`tables/${name}.md`, markdownTable(layout));
    files.set(`tables/${name}.csv`, csvTable(layout));
    files.set(`tables/${name}.tex`, latexTable(layout));
    return { name, layout, drawings: (table.figures ?? []).map((figure) => draw(name, figure)) };
  });
  const models = [...jobsByModel(results.jobs)].map(([model, jobs]) => {
    const curves = learningCurves(model, jobs);
    return { model, jobs, curves: curves && draw("learning", curves) };
  });
  return { page: page(results, names, tables, models), files };
}
