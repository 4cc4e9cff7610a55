import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, type TestContext } from "vitest";

/** LOB_NO_SKIPS=tools makes a missing tool a failure; LOB_NO_SKIPS=all does so for the real files too. */
function skipOrFail(context: TestContext, reason: string, levels: string[]): never {
  if (levels.includes(process.env.LOB_NO_SKIPS ?? "")) throw new Error(`This test may not be skipped. ${reason}`);
  console.warn(`Skipped "${context.task.name}". ${reason}`);
  return context.skip(reason);
}

/** Skips the test where there is a `problem` with a tool. */
export function needTool(context: TestContext, problem: string | undefined): void {
  if (problem !== undefined) skipOrFail(context, problem, ["tools", "all"]);
}

const SWIFTSHADER = ["/usr/lib/chromium", "/opt/google/chrome"].map((folder) => `${folder}/vk_swiftshader_icd.json`);

/**
 * Points this process and its children at SwiftShader, which runs WebGPU on the processor, unless VK_ICD_FILENAMES
 * already names a driver. Skips the test without either.
 */
export function needWebGpu(context: TestContext): void {
  const driver = process.env.VK_ICD_FILENAMES ?? SWIFTSHADER.find(existsSync);
  needTool(context, driver ? undefined : "It needs SwiftShader. Install it with: .ci/install-swiftshader");
  process.env.VK_ICD_FILENAMES = driver;
}

/** The path of a vendor's sample file, which may not be shipped with the project. Skips the test without it. */
export function realFile(context: TestContext, name: string): string {
  const path = join(process.env.LOB_SHARED ?? "", "data", name);
  if (process.env.LOB_SHARED && existsSync(path)) return path;
  return skipOrFail(context, `It needs the real file data/${name} in the folder that LOB_SHARED names.`, ["all"]);
}

/** A new folder, removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "lob-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Each number within `tolerance` of its twin: absolutely below `unit`, and relatively above it. */
export function expectClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance: number,
  label = "",
  unit = 1,
): void {
  expect(actual.length, `${label} length`).toBe(expected.length);
  for (let index = 0; index < actual.length; index++) {
    const [found, wanted] = [actual[index]!, expected[index]!];
    if (found !== wanted && !(Math.abs(found - wanted) <= tolerance * Math.max(unit, Math.abs(wanted)))) {
      expect.fail(`${label}[${index}] is ${found}, not within ${tolerance} of ${wanted}`);
    }
  }
}

export { writeFi2010, type Fi2010Cell } from "./fi2010.js";
