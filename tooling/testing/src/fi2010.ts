import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";

export type Fi2010Cell = (file: number, line: number, column: number) => number;

/** As the real files write numbers: 16 characters, with a two-digit exponent. */
const fixedWidth = (value: number): string =>
  value
    .toExponential(7)
    .replace(/e([+-])(\d)$/, "e$10$2")
    .padStart(16);

/** Writes made-up files in FI-2010's layout: the training file, then the three test files. */
export function writeFi2010(folder: string, columns: number[], cell: Fi2010Cell, normalisation = "ZScore"): string[] {
  const texts = new Map<number, string>();
  const textOf = (value: number): string => texts.get(value) ?? texts.set(value, fixedWidth(value)).get(value)!;
  return ["Train 7", "Test 7", "Test 8", "Test 9"].map((part, file) => {
    const path = join(folder, `${part.replace(" ", `_Dst_NoAuction_${normalisation}_CF_`)}.txt`);
    const descriptor = openSync(path, "w");
    for (let line = 0; line < 149; line++) {
      let text = "";
      for (let column = 0; column < columns[file]!; column++) text += textOf(cell(file, line, column));
      writeSync(descriptor, `${text}\r\n`);
    }
    closeSync(descriptor);
    return path;
  });
}
