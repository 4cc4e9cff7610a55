import { constants, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { isoAt, lines, tell } from "./feed-files.js";

const jsonLines = (frames) => lines(frames.map((frame) => JSON.stringify(frame)));
const product_id = "X";
const snapshot = (bid, type = "snapshot") => ({ type, product_id, bids: [[bid, "1"]], asks: [["20", "1"]] });
const update = (second, ...changes) => ({ type: "l2update", product_id, time: isoAt(second), changes });
const resize = (second) => update(second, ["sell", "20.000", `${second}`]);
const match = (second, trade_id, type = "match") => {
  return { type, product_id, trade_id, time: isoAt(second), side: "sell", price: "20", size: "0.5" };
};
const header = (part, id = "a") => ({ type: "recording", formatVersion: 1, id, part });

test("a late match takes its place in time, with the taker's sign, and the last match is no trade", async () => {
  const frames = [match(0, 6, "last_match"), snapshot("10"), resize(1), resize(2), match(1.5, 7), { type: "new" }];
  const { story } = await tell({ "frames.txt": jsonLines(frames) });
  expect(story.X).toEqual(["|", "1 1x10 / 1x20", "1 1x10 / 1x20", "1.5 +0.5@20", "2 1x10 / 2x20"]);
});

test("a gap in trade ids, a gap marker and a new snapshot each end the segment", async () => {
  const frames = [snapshot("10"), match(1, 1), match(2, 4), { type: "gap" }, resize(3), snapshot("11"), resize(4)];
  const { story, counts } = await tell({ "a.jsonl": jsonLines([...frames, snapshot("12"), resize(5)]) });
  expect(story.X.join(", ")).toBe(
    "|, 1 1x10 / 1x20, 1 +0.5@20, |, 2 +0.5@20, |, 4 1x11 / 1x20, 4 1x11 / 4x20, |, 5 1x12 / 1x20, 5 1x12 / 5x20",
  );
  expect(counts.X).toMatchObject({ lostTrades: 2, gaps: 3, beforeSnapshot: 1 });
});

test("a recording's parts join, and each can be read alone or after a missing one", async () => {
  const first = jsonLines([header(1), snapshot("10"), resize(1)]);
  const later = (part) => jsonLines([header(part), snapshot("10", "checkpoint"), resize(2)]);
  const [start, restart] = [1, 2].map((second) => ["|", `${second} 1x10 / 1x20`, `${second} 1x10 / ${second}x20`]);
  expect((await tell({ b: first, a: later(2) })).story.X).toEqual([...start, "2 1x10 / 2x20"]);
  expect((await tell({ a: first, b: later(3) })).story.X).toEqual([...start, ...restart]);
  expect((await tell({ b: later(2) })).story.X).toEqual(restart);
  await expect(tell({ a: jsonLines([{ ...header(1), formatVersion: 2 }]) })).rejects.toThrow("format version 2");
});

test("a second copy of a file is refused", async () => {
  const text = jsonLines([snapshot("10"), resize(1), resize(2)]);
  await expect(tell({ "a.jsonl": text, "a (1).jsonl": text })).rejects.toThrow("overlap. Name one");
});

test("only a recording that was never closed may end anywhere", async () => {
  const text = jsonLines([header(1), snapshot("10"), resize(1), resize(2)]).slice(0, -20);
  const cut = gzipSync(text, { finishFlush: constants.Z_SYNC_FLUSH });
  const { story, warnings } = await tell({ "a.open.jsonl.gz": cut, "b.open.jsonl.gz": "" });
  expect([story.X.length, warnings[0]]).toEqual([3, expect.stringContaining("was not closed")]);
  await expect(tell({ "a.jsonl.gz": cut })).rejects.toThrow("is cut or damaged");
  await expect(tell({ "a.jsonl": text })).rejects.toThrow("a.jsonl:4: the line is not one whole JSON frame");
});

test("Advanced Trade lists trades newest first, and a skipped sequence number drops the book", async () => {
  const level = (second, side, price_level) => ({ side, event_time: isoAt(second), price_level, new_quantity: "1" });
  const book = (type, second, bid) => ({
    channel: "l2_data",
    events: [{ type, product_id, updates: [level(second, "bid", bid), level(second, "offer", "20")] }],
  });
  const trade = (second, side) => ({ ...match(second, `${second}`), side, price: side === "BUY" ? "10" : "20" });
  const trades = (type, ...list) => ({ channel: "market_trades", events: [{ type, trades: list }] });
  const frames = [
    trades("snapshot", trade(0, "BUY")),
    book("snapshot", 1, "10"),
    trades("update", trade(3, "BUY"), trade(2, "SELL")),
    book("update", 4, "11"),
    book("snapshot", 5, "12"),
  ].map((frame, index) => ({ ...frame, timestamp: isoAt(index), sequence_num: index < 3 ? index : index + 1 }));
  const { story } = await tell({ "a.json": jsonLines(frames) });
  expect(story.X).toEqual(["|", "1 1x10 / 1x20", "2 +0.5@20", "3 -0.5@10", "|", "5 1x12 / 1x20"]);
});

test.for([
  [update(1, ["buy", "", "1"]), /:2: found "" where a number/],
  [update(1, ["up", "1", "1"]), /:2: found "up" where a side/],
  [{ ...resize(1), time: "2024-02-30T00:00:00Z" }, /:2: found .* where an ISO time/],
  [{ ...resize(1), changes: null }, /:2: the frame has no list of changes/],
])("a malformed frame is refused with its line: %j", async ([frame, message]) => {
  await expect(tell({ "a.jsonl": jsonLines([snapshot("10"), frame]) })).rejects.toThrow(message);
});
