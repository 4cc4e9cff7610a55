import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fi2010Archives, gitBlobHash } from "@lob-papers/lob-core";
import { scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { download } from "../src/data/download.js";
import { fetchArchives } from "../src/data/fetch.js";
import { data, inspected, startData } from "./data-process.js";

/** A loopback server. `answer` gets each request with its number, from 0. */
async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => answer(request, response, requests.push(request) - 1));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Honours a range, and may drop the line or fall silent after some bytes. */
function send(request, response, body, { dropAfter, stallAfter, etag = '"1"' } = {}) {
  const current = [undefined, etag].includes(request.headers["if-range"]);
  const start = current ? Number(/\d+/.exec(request.headers.range ?? "0")[0]) : 0;
  const range = start > 0 && { "content-range": `bytes ${start}-${body.length - 1}/${body.length}` };
  response.writeHead(range ? 206 : 200, { etag, "content-length": body.length - start, ...range });
  const part = body.subarray(start, start + (dropAfter ?? stallAfter ?? body.length));
  if (start + part.length === body.length) response.end(part);
  else response.write(part, () => dropAfter && setTimeout(() => response.destroy(), 100));
}

describe("a download", () => {
  const body = Buffer.from(Array.from({ length: 3000 }, (_, at) => at % 251));
  const problemOf = async (file) => (readFileSync(file).equals(body) ? undefined : "it differs");
  async function fetched(answer, retries = 3) {
    const { url, requests } = await serve(answer);
    const folder = scratchFolder();
    const file = { url, path: join(folder, "file"), problemOf };
    const error = await download(file, { retries, pauseSeconds: 0.001, silenceSeconds: 2 }).catch((thrown) => thrown);
    return { error, files: readdirSync(folder), ranges: requests.map(({ headers }) => headers.range) };
  }

  test("goes on where a dropped line left it, and such attempts are free", async () => {
    const result = await fetched((request, response) => send(request, response, body, { dropAfter: 1000 }), 1);
    expect(result).toEqual({ files: ["file"], ranges: [undefined, "bytes=1000-", "bytes=2000-"] });
  });

  test.for([
    ["falls silent", (request, response) => send(request, response, body, { stallAfter: 10 })],
    ["is busy", (_, response) => response.writeHead(429, { "retry-after": "0.01" }).end()],
    ["fails", (_, response) => response.writeHead(503).end("<html>")],
    ["hangs up", (_, response) => response.destroy()],
    ["sends other bytes", (_, response) => response.end("a login page")],
    [
      "has an older file",
      (request, response) => send(request, response, body.toReversed(), { dropAfter: 9, etag: '"0"' }),
    ],
  ])("is whole when the server first %s", async ([, misbehave]) => {
    const answer = (request, response, number) => (number === 0 ? misbehave : send)(request, response, body);
    expect(await fetched(answer, 1)).toMatchObject({ error: undefined, files: ["file"] });
  });

  test("starts again when the server ignores the range", async () => {
    const answer = (request, response, number) =>
      number === 0 ? send(request, response, body, { dropAfter: 9 }) : response.end(body);
    expect(await fetched(answer, 1)).toMatchObject({ error: undefined, files: ["file"] });
  });

  test("does not repeat a refusal, and gives up on a server that never gets further", async () => {
    const refused = await fetched((_, response) => response.writeHead(404).end("No such file"));
    expect(refused).toMatchObject({ files: [], ranges: [undefined] });
    expect(refused.error.message).toMatch(/HTTP 404 No such file/);
    const stuck = await fetched((_, response) => send({ headers: {} }, response, body, { dropAfter: 9 }), 2);
    expect(stuck.error.message).toMatch(/could not be fetched/);
    expect(stuck.files).not.toContain("file");
  });
});

describe("FI-2010", () => {
  test("the hash is git's", async () => {
    const path = join(scratchFolder(), "file");
    writeFileSync(path, "hello\n");
    expect(await gitBlobHash(path)).toBe("ce013625030ba8dba906f756967f9e9ca394464a");
  });

  test("a file with another hash is not kept", async () => {
    const { url, requests } = await serve((_, response) => response.end("not the archive"));
    const out = scratchFolder();
    const args = ["fetch", "fi-2010", "--normalisation", "decpre", "--out", out, "--base-url", url, "--retries", "0"];
    const { status, stderr } = await data(args);
    expect([status, readdirSync(join(out, "decpre"))]).toEqual([2, []]);
    expect(stderr).toMatch(/not 2d8d7749caf622dd07e0df954413dc698129c766/);
    expect(requests[0].url).toMatch(/^\/zcakhaa\/DeepLOB-[\w-]+\/ff14d7c2\w+\/data\/data.zip$/);
  });

  test("a fetched folder reads as FI-2010, and is not fetched twice", async () => {
    const [made, out] = [scratchFolder(), scratchFolder()];
    writeFi2010(made, [50, 50, 50, 50], (_, line, column) => (line < 144 ? Math.floor(column / 10) : 2));
    const archives = [];
    for (const { location } of fi2010Archives.zscore) {
      const [path, member] = [join(made, basename(location)), basename(location).replace(".zip", ".txt")];
      writeFileSync(path, zipSync({ [member]: readFileSync(join(made, member)) }));
      archives.push({ location, gitBlobHash: await gitBlobHash(path) });
    }
    const { url, requests } = await serve((request, response) =>
      response.end(readFileSync(join(made, basename(request.url)))),
    );
    const options = { baseUrl: url, retries: 0, timeout: 60 };
    await fetchArchives(archives, out, options);
    await fetchArchives(archives, out, options);
    expect(requests).toHaveLength(4);
    expect((await inspected(out)).format).toBe("fi-2010");
  });
});

describe("Tardis", () => {
  const KEY = "TD.secret-key";
  const file = gzipSync(Array.from({ length: 2000 }, (_, row) => row * row).join("\n"));
  const tardis = (url, out, ...rest) => [
    "fetch",
    "tardis",
    "--exchange",
    "kraken",
    "--instruments",
    "xbt/usd",
    "--base-url",
    url,
    "--out",
    out,
    ...rest,
  ];

  test("without a key, only the first of each month is fetched, and an empty day is not kept", async () => {
    const { url, requests } = await serve((request, response) =>
      response.end(request.url.includes("/03/") ? gzipSync("") : file),
    );
    const out = scratchFolder();
    const { status, stderr } = await data(tardis(url, out, "--from", "2024-01-15", "--to", "2024-03-01"));
    expect([status, requests[0].url]).toEqual([0, "/kraken/book_snapshot_25/2024/02/01/XBT-USD.csv.gz"]);
    expect(readdirSync(out)).toEqual([
      "kraken_book_snapshot_25_2024-02-01_XBT-USD.csv.gz",
      "kraken_trades_2024-02-01_XBT-USD.csv.gz",
    ]);
    expect(stderr).toMatch(/2 of 47 days.*TARDIS_API_KEY[^]*no data for kraken_trades_2024-03-01/);
  });

  test("the key follows no redirect to another server, and is in no message", async () => {
    const other = await serve((_, response) => response.end(file));
    const own = await serve((request, response, number) =>
      number === 0
        ? response.writeHead(302, { location: other.url }).end()
        : response.writeHead(401).end(`Bad: ${request.headers.authorization}`),
    );
    const result = await data(tardis(own.url, scratchFolder(), "--from", "2024-01-15"), { TARDIS_API_KEY: KEY });
    expect([own, other].map(({ requests }) => requests[0].headers.authorization)).toEqual([`Bearer ${KEY}`, undefined]);
    expect(result).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/HTTP 401 Bad: Bearer <key>\n.*TARDIS_API_KEY/),
    });
    expect(JSON.stringify(result)).not.toContain("secret");
  });

  test("after a kill there is no file, and the same command goes on", async () => {
    const { url, requests } = await serve((request, response, number) =>
      send(request, response, file, number === 0 ? { stallAfter: 500 } : {}),
    );
    const out = scratchFolder();
    const name = "kraken_book_snapshot_25_2024-02-01_XBT-USD.csv.gz";
    const { child, done } = startData(tardis(url, out, "--from", "2024-02-01"));
    await vi.waitFor(() => expect(statSync(join(out, `.${name}.partial`)).size).toBe(500), 60_000);
    child.kill("SIGKILL");
    await done;
    expect(existsSync(join(out, name))).toBe(false);
    expect((await data(tardis(url, out, "--from", "2024-02-01"))).status).toBe(0);
    expect([requests[1].headers.range, readFileSync(join(out, name))]).toEqual(["bytes=500-", file]);
  });

  test("a cut gzip file is not kept", async () => {
    const { url } = await serve((_, response) => response.end(file.subarray(0, 500)));
    const out = scratchFolder();
    const { status, stderr } = await data(tardis(url, out, "--from", "2024-02-01", "--retries", "0"));
    expect([status, readdirSync(out)]).toEqual([2, []]);
    expect(stderr).toMatch(/no whole gzip file/);
  });
});
