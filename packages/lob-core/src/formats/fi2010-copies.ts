// The public copies of FI-2010 that papers train on.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { FileSource } from "../data.js";

export interface Fi2010Archive {
  /** On GitHub: owner/repository/commit/path. */
  location: string;
  gitBlobHash: string;
}

const DEEPLOB =
  "zcakhaa/DeepLOB-Deep-Convolutional-Neural-Networks-for-Limit-Order-Books/ff14d7c2fd38bdfc143389786993d0f0236d4eb8";
const TLOB = "LeonardoBerti00/TLOB/aedcf83db3c772a1d693c499951f502d290ecfff";

const zScore = (set: string, fold: number, gitBlobHash: string): Fi2010Archive => ({
  location: `${TLOB}/data/FI_2010/${set}_Dst_NoAuction_ZScore_CF_${fold}.zip`,
  gitBlobHash,
});

export const fi2010Archives = {
  zscore: [
    zScore("Train", 7, "fb2a69eacbd2efdaa994ea58b9a2d3a1de6d45bb"),
    zScore("Test", 7, "c29c54fce09cf29edbb0b9d115ee9fd418ada178"),
    zScore("Test", 8, "8b2d958032f0787245f38d591aa3349f61e2c7e6"),
    zScore("Test", 9, "cfed3741a0d5a0dc8a4b34697040aa3e12733b10"),
  ],
  decpre: [{ location: `${DEEPLOB}/data/data.zip`, gitBlobHash: "2d8d7749caf622dd07e0df954413dc698129c766" }],
} satisfies Record<string, Fi2010Archive[]>;

export async function gitBlobHash(path: string): Promise<string> {
  const hash = createHash("sha1").update(`blob ${(await stat(path)).size}\0`);
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** Whether a file is, byte for byte, one of the public archives. */
export async function isFi2010Archive(path: string): Promise<boolean> {
  const hash = await gitBlobHash(path);
  return Object.values(fi2010Archives).some((archives) => archives.some((archive) => archive.gitBlobHash === hash));
}

/** Whether the data is the whole of FI-2010, from the public archives. */
export async function isFi2010({ format, entries, selection }: FileSource): Promise<boolean> {
  if (format !== "fi-2010" || selection?.instruments || entries.some(({ member }) => member === undefined))
    return false;
  for (const path of new Set(entries.map((entry) => entry.path))) if (!(await isFi2010Archive(path))) return false;
  return true;
}
