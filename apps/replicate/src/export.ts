import { InputError } from "@lob-papers/lob-core";
import { writeAtomically } from "@lob-papers/lob-study";
import { openModel } from "./index.js";
import { loadOwnPapers } from "./own-papers.js";
import { printable } from "./terminal-table.js";

export interface ExportOptions {
  out: string;
  batch: number;
  paper?: string[];
}

export async function exportModel(folder: string, { out, batch, paper }: ExportOptions): Promise<void> {
  // Any other name may be a slip that would replace the model's own files, or the data.
  if (!/\.onnx$/i.test(out)) throw new InputError(`${out} must end in .onnx.`);
  const model = await openModel(folder, { papers: await loadOwnPapers(paper) });
  const { bytes, input, output } = await model.toOnnx(batch);
  await writeAtomically(out, bytes);
  const { classes, outputNames } = model.shape;
  const [from, to] = [input, output].map(({ name, shape }) => `${name} [${shape.join(", ")}]`);
  console.log(printable(`${out}: ${from} to ${to}, of ${(classes ?? outputNames).join(", ")}`));
}
