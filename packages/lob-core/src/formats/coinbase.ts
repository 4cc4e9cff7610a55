// Files of Coinbase's WebSocket frames, one to a line.
import { InputError } from "../errors.js";
import { entryLabel, headOf, isUnfinished, type Entry } from "../files/entries.js";
import { closing, LineReader } from "../files/lines.js";
import { MAX_LEVELS, type Market } from "../market/market.js";
import { selectedPeriod } from "../market/selection.js";
import { allDayVenue } from "../market/venue.js";
import { CoinbaseFeed, readFrame } from "./coinbase-frames.js";
import type { Format } from "./format.js";

const SIGNS = [/"product_ids?"\s*:/, /"sequence_num"\s*:/, /^\s*\{"type":"recording"/];

/** The epoch second of the first frame that tells the present time; Infinity if none does. */
function startOf(entry: Entry): Promise<number> {
  const lines = new LineReader(entry);
  return closing([lines], async () => {
    while (await lines.refill()) {
      const { type, time, timestamp } = readFrame(lines) ?? {};
      const start = Date.parse(String(["l2update", "match", "heartbeat"].includes(type as string) ? time : timestamp));
      if (!Number.isNaN(start)) return start / 1000;
    }
    return Infinity;
  });
}

export const coinbase: Format<Market> = {
  name: "coinbase",
  naming: "frames of Coinbase's Exchange or Advanced Trade feed, one JSON frame to a line",
  async recognises(entry) {
    const head = (await headOf(entry)).toString();
    return isUnfinished(entry) || (/^\s*\{ *"/.test(head) && SIGNS.some((sign) => sign.test(head)));
  },
  companions: () => [],
  select: (entries) => entries,
  open: (entries) => ({
    kind: "books",
    venue: allDayVenue("coinbase"),
    levels: MAX_LEVELS,
    hasTrades: true,
    longestSilence: 300,
    async play(tapes) {
      const files: { entry: Entry; start: number }[] = [];
      for (const entry of entries) {
        // A file without a time keeps its place after the one named before it.
        const start = entries.length > 1 ? await startOf(entry) : Infinity;
        for (const other of files.filter((file) => file.start === start)) {
          if (!(await headOf(entry)).equals(await headOf(other.entry))) continue;
          throw new InputError(`${entryLabel(other.entry)} and ${entryLabel(entry)} overlap. Name one of them.`);
        }
        files.push({ entry, start: start < Infinity ? start : (files.at(-1)?.start ?? 0) });
      }
      const { end } = selectedPeriod(tapes.selection, "UTC");
      const feed = new CoinbaseFeed(tapes);
      for (const { entry } of files.filter(({ start }) => start < end).sort((a, b) => a.start - b.start)) {
        const lines = new LineReader(entry);
        await closing([lines], () => feed.playFile(lines));
      }
      feed.finish();
    },
  }),
};
