// A receipt is written last into a job's folder. It holds the result, and shows whether the files are still whole.
import { statSync } from "node:fs";
import { open, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifPossible, readJson, stampOf } from "./disk.js";
import { hashOfBytes, hashOfFile } from "./hash.js";

export const RECEIPT = "receipt.json";

export interface Receipt {
  label: string;
  result: unknown;
  files: { name: string; size: number; sha256: string; stamp: string }[];
}

export function encodeReceipt(receipt: Receipt): string {
  return JSON.stringify({ formatVersion: 2, checksum: hashOfBytes(JSON.stringify(receipt)), receipt });
}

export function readReceipt(folder: string): Receipt | undefined {
  const stored = readJson<{ formatVersion: number; checksum: string; receipt?: Receipt }>(join(folder, RECEIPT));
  const known = stored?.formatVersion === 2 && stored.receipt !== undefined;
  return known && stored.checksum === hashOfBytes(JSON.stringify(stored.receipt)) ? stored.receipt : undefined;
}

export async function writeReceipt(folder: string, label: string, result: unknown): Promise<void> {
  const files: Receipt["files"] = [];
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    if (!(await stat(path)).isFile()) continue;
    // A power cut could otherwise leave the right size and times over the wrong bytes.
    const file = await open(path, "r+");
    await file.datasync().finally(() => file.close());
    const status = await stat(path);
    files.push({ name, size: status.size, sha256: await hashOfFile(path), stamp: stampOf(status) });
  }
  await writeFile(join(folder, RECEIPT), encodeReceipt({ label, result, files }));
}

/**
 * Hashes the files whose stamps have changed, or all if `thorough`. Undefined for a damaged folder; else the receipt,
 * which is a new one where it has new stamps.
 */
export async function verify(folder: string, receipt: Receipt, thorough = false): Promise<Receipt | undefined> {
  let files = receipt.files;
  for (const [index, file] of receipt.files.entries()) {
    const path = join(folder, file.name);
    const status = ifPossible(() => statSync(path));
    if (status?.size !== file.size) return undefined;
    const stamp = stampOf(status);
    if (stamp === file.stamp && !thorough) continue;
    if ((await hashOfFile(path).catch(() => undefined)) !== file.sha256) return undefined;
    if (stamp !== file.stamp) files = files.with(index, { ...file, stamp });
  }
  return files === receipt.files ? receipt : { ...receipt, files };
}

export function bytesOf({ files }: Receipt): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}
