import { crc32 } from "node:zlib";
import yauzl from "yauzl";

export async function listZip(path: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { fileName } of (await yauzl.openPromise(path)).eachEntry()) {
    if (!fileName.endsWith("/")) names.push(fileName);
  }
  return names.sort();
}

export async function* readZipMember(path: string, member: string): AsyncGenerator<Buffer> {
  const zip = await yauzl.openPromise(path);
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName !== member) continue;
    let checksum = 0; // yauzl checks sizes only
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("its checksum is wrong, so the archive is damaged.");
    return;
  }
  throw new Error("the archive no longer holds it.");
}
