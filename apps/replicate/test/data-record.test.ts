import { once } from "node:events";
import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { realFile, scratchFolder } from "@lob-papers/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { data, inspected, startData } from "./data-process.js";

/** A loopback feed. Each subscription gets the next of `sessions`. */
async function feed(...sessions) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const subscriptions = [];
  server.on("connection", (socket) => {
    socket.on("error", () => {});
    socket.once("message", (text) => (sessions[subscriptions.push(JSON.parse(text)) - 1] ?? sessions.at(-1))(socket));
  });
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  const out = scratchFolder();
  const url = `ws://127.0.0.1:${server.address().port}`;
  return { subscriptions, out, args: ["record", "--instruments", "btc-usd", "--out", out, "--base-url", url] };
}

const product_id = "BTC-USD";
const snapshot = JSON.stringify({
  type: "snapshot",
  product_id,
  bids: [
    ["99.00", "1"],
    ["98.00", "1"],
  ],
  asks: [["101.00", "1"]],
});
const update = (second, change = ["buy", "99", `${second + 2}`]) =>
  JSON.stringify({
    type: "l2update",
    product_id,
    time: new Date(1.7e12 + 1000 * second).toISOString(),
    changes: [change],
  });
const sendAll = (socket, frames) => frames.forEach((frame) => socket.send(frame));

const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split("\n");
const recorded = (out) =>
  readdirSync(out)
    .sort()
    .flatMap((name) => linesOf(join(out, name)));
const until = (out, line) =>
  vi.waitFor(() => expect(recorded(out)).toContain(line), { timeout: 60_000, interval: 200 });

async function stopped({ child, done }, signal = "SIGINT") {
  child.kill(signal);
  return done;
}

test("a closed, dropped, garbled, refusing or silent line is a marked gap, which ends the segment", async () => {
  const endings = [
    (socket) => socket.close(),
    (socket) => setTimeout(() => socket.terminate(), 200),
    (socket) => socket.send('{"type":"l2upd'),
    (socket) => socket.send('{"type":"error","message":"Too slow"}'),
    () => {},
    () => {},
  ];
  const { args, out, subscriptions } = await feed(
    ...endings.map((end, at) => (socket) => {
      sendAll(socket, [snapshot, update(2 * at), update(2 * at + 1)]);
      end(socket);
    }),
  );
  const recorder = startData([...args, "--timeout", "2"]);
  await until(out, update(11));
  expect((await stopped(recorder)).status).toBe(0);
  expect(subscriptions[5]).toEqual({
    type: "subscribe",
    product_ids: [product_id],
    channels: ["level2_batch", "matches", "heartbeat"],
  });
  const gaps = recorded(out).flatMap((line) => JSON.parse(line).reason ?? []);
  expect(gaps.slice(0, 5).join("\n")).toMatch(/closed.*\n.*closed.*\n.*could not be read\n.*Too slow.*\nno data/);
  expect((await inspected(out)).instruments).toMatchObject([{ name: product_id, segments: 6 }]);
});

test("files that rotate are one segment together, and each reads alone", async () => {
  const { args, out } = await feed((socket) => {
    sendAll(socket, [snapshot, update(0, ["buy", "99.0", "0"])]);
    let second = 0;
    const timer = setInterval(() => socket.send(update(++second, ["sell", "101", `${second}`])), 100);
    socket.on("close", () => clearInterval(timer));
  });
  const recorder = startData([...args, "--rotate", "1s"]);
  await vi.waitFor(() => expect(readdirSync(out).length).toBeGreaterThan(2), 60_000);
  await stopped(recorder, "SIGTERM");
  const names = readdirSync(out).sort();
  expect(names.join()).not.toContain("open");
  expect((await inspected(out)).instruments).toMatchObject([{ segments: 1 }]);
  expect(JSON.parse(linesOf(join(out, names.at(-1)))[1])).toMatchObject({ type: "checkpoint", bids: [["98.00", "1"]] });
  expect((await inspected(join(out, names.at(-1)))).instruments).toMatchObject([{ segments: 1, tick: 3 }]);
});

test("a kill, even in the middle of a write, loses only the last frames", async () => {
  let socket;
  const { args, out } = await feed((opened) => sendAll((socket = opened), [snapshot, update(0), update(1)]));
  const recorder = startData([...args, "--rotate", "1000d"]);
  await until(out, update(1));
  socket.send(update(2));
  await until(out, update(2));
  await stopped(recorder, "SIGKILL");
  expect((await inspected(out)).instruments[0].last).toBe("2023-11-14T22:13:22.000Z");
  const path = join(out, readdirSync(out)[0]);
  truncateSync(path, statSync(path).size - 30);
  expect((await inspected(out)).instruments[0].last).toBe("2023-11-14T22:13:21.000Z");
});

test("a product that is refused is the user's error, and --duration ends a recording", async () => {
  const refusing = await feed((socket) =>
    socket.send('{"type":"error","message":"Failed","reason":"no such product"}'),
  );
  const willing = await feed((socket) => sendAll(socket, [snapshot, update(0)]));
  const [refused, timed] = await Promise.all([data(refusing.args), data([...willing.args, "--duration", "2s"])]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/Error: .*no books.*no such product/) });
  expect(readdirSync(refusing.out)).toEqual([]);
  expect(timed).toMatchObject({ status: 0, stdout: expect.stringContaining("Frames: 2.") });
});

test("real frames are kept as they came, and give the same books and trades", async (context) => {
  const path = realFile(context, "coinbase/BTC-USD_2018-04-17.jsonl.gz");
  const frames = linesOf(path).filter((line) => JSON.parse(line).type !== "error");
  const { args, out } = await feed((socket) => sendAll(socket, frames));
  const recorder = startData([...args, "--rotate", "1000d"]);
  await until(out, frames.at(-1));
  await stopped(recorder);
  expect(recorded(out).slice(1)).toEqual(frames);
  expect((await inspected(out)).instruments).toEqual((await inspected(path)).instruments);
});
