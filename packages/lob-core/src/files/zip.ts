import yauzl from "yauzl";
import { memberOf, remembered, withChecksum, type Archive } from "./archive.js";

const directoryOf = remembered(async (path) => {
  const members = new Map<string, yauzl.Entry>();
  for await (const entry of (await yauzl.openPromise(path)).eachEntry()) {
    if (!entry.fileName.endsWith("/")) members.set(entry.fileName, entry);
  }
  return members;
});

export const zip: Archive = {
  list: async (path) => [...(await directoryOf(path)).keys()],
  async *read(path, member) {
    const entry = memberOf(await directoryOf(path), member);
    const file = await yauzl.openPromise(path, { autoClose: false });
    try {
      yield* withChecksum(await file.openReadStreamPromise(entry), entry.crc32); // yauzl checks sizes only
    } finally {
      file.close();
    }
  },
};
