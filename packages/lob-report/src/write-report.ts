import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Results } from "@lob-papers/lob-study";
import { z } from "zod";

const PAGE = "report.html";
const MANIFEST = ".report.json";

/** What was last drawn into a folder. Only such files are ever removed. */
const manifestSchema = z.object({
  formatVersion: z.literal(1),
  digest: z.string(),
  files: z.array(z.string().regex(/^(tables|figures)\/[\w-]+\.(md|csv|tex|svg)$/)),
});
type Manifest = z.infer<typeof manifestSchema>;

async function readManifest(out: string): Promise<Manifest | undefined> {
  try {
    return manifestSchema.parse(JSON.parse(await readFile(join(out, MANIFEST), "utf8")));
  } catch {
    return undefined; // then everything is drawn
  }
}

/** Of all that a report shows, which is not whether a job came from the cache. */
function digestOf(results: Results): string {
  const jobs = results.jobs.map((job) => ({ ...job, cached: undefined }));
  return createHash("sha256")
    .update(JSON.stringify({ ...results, jobs }))
    .digest("hex");
}

/** No file is replaced until all are written, and each is then replaced whole, in order. */
async function replaceFiles(out: string, files: [path: string, content: string][]): Promise<void> {
  for (const folder of new Set(files.map(([path]) => dirname(join(out, path)))))
    await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(join(out, ".report-"));
  const staged = (path: string): string => join(staging, basename(path));
  try {
    for (const [path, content] of files) await writeFile(staged(path), content);
    // Were the renaming cut short, the old manifest would vouch for new files.
    await rm(join(out, MANIFEST), { force: true });
    for (const [path] of files) await rename(staged(path), join(out, path));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/**
 * Writes report.html, tables/ and figures/ into `out`, and returns the page's path. Without `force`, it draws nothing
 * where the folder already shows these results.
 */
export async function writeReport(results: Results, out: string, { force = false } = {}): Promise<string> {
  const [before, digest] = [await readManifest(out), digestOf(results)];
  const current = before?.digest === digest && [PAGE, ...before.files].every((path) => existsSync(join(out, path)));
  if (force || !current) {
    const { drawReport } = await import("./draw-report.js");
    const { page, files } = drawReport(results);
    const manifest: Manifest = { formatVersion: 1, digest, files: [...files.keys()] };
    // Stale files go first: where case is ignored, one of them may be a new file's name.
    for (const path of before?.files ?? []) if (!files.has(path)) await rm(join(out, path), { force: true });
    await replaceFiles(out, [...files, [PAGE, page], [MANIFEST, JSON.stringify(manifest)]]);
  }
  return join(out, PAGE);
}
