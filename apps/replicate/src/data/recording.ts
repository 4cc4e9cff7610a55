// A recording on disk: Coinbase's frames, one a line, in gzip files that each read alone.
import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, fdatasyncSync, mkdirSync, openSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const FORMAT_VERSION = 1;

export interface Frame {
  type?: string;
  product_id?: string;
  bids?: [string, string][];
  asks?: [string, string][];
  changes?: [string, string, string][];
  message?: string;
  reason?: string;
}

/** Price and size as they were sent, by the price's value. */
type Levels = Map<number, [string, string]>;

const levelsOf = (levels: [string, string][] = []): Levels => new Map(levels.map((level) => [Number(level[0]), level]));

export class Recording {
  frames = 0;
  gaps = 0;
  parts = 0;
  private readonly folder: string;
  private readonly rotateMs: number;
  private readonly id = randomUUID();
  /** Kept only to open each later file with the books as they stand. */
  private readonly books = new Map<string, { bids: Levels; asks: Levels }>();
  private file?: { descriptor: number; stem: string; until: number };
  private lines: string[] = [];

  constructor(folder: string, rotateSeconds: number) {
    this.folder = folder;
    this.rotateMs = rotateSeconds * 1000;
    mkdirSync(folder, { recursive: true });
  }

  add(text: string, frame: Frame): void {
    if (!this.file || Date.now() >= this.file.until) this.rotate();
    const { type, product_id: product = "" } = frame;
    if (type === "snapshot") this.books.set(product, { bids: levelsOf(frame.bids), asks: levelsOf(frame.asks) });
    const book = this.books.get(product);
    for (const [side, price, size] of (book && type === "l2update" && frame.changes) || []) {
      const levels = side === "buy" ? book!.bids : book!.asks;
      if (Number(size) === 0) levels.delete(Number(price));
      else levels.set(Number(price), [price, size]);
    }
    // In JSON, a line break can only be white space.
    this.lines.push(text.replace(/[\r\n]/g, ""));
    this.frames++;
  }

  markGap(reason: string): void {
    if (this.books.size === 0) return;
    this.books.clear();
    this.lines.push(JSON.stringify({ type: "gap", time: new Date().toISOString(), reason }));
    this.gaps++;
    this.flush();
  }

  /** Appends one whole gzip member, so that all before it can be read whatever happens next. */
  flush(): void {
    if (!this.file || this.lines.length === 0) return;
    appendFileSync(this.file.descriptor, gzipSync(`${this.lines.join("\n")}\n`));
    fdatasyncSync(this.file.descriptor);
    this.lines = [];
  }

  close(): void {
    if (!this.file) return;
    this.flush();
    closeSync(this.file.descriptor);
    renameSync(`${this.file.stem}.open.jsonl.gz`, `${this.file.stem}.jsonl.gz`);
    this.file = undefined;
  }

  private rotate(): void {
    this.close();
    const now = Date.now();
    const part = ++this.parts;
    const stamp = new Date(now).toISOString().replaceAll(":", "");
    const stem = join(this.folder, `coinbase_${stamp}_${String(part).padStart(4, "0")}`);
    const until = (Math.floor(now / this.rotateMs) + 1) * this.rotateMs;
    this.file = { descriptor: openSync(`${stem}.open.jsonl.gz`, "wx"), stem, until };
    this.lines.push(JSON.stringify({ type: "recording", formatVersion: FORMAT_VERSION, id: this.id, part }));
    for (const [product, { bids, asks }] of this.books) {
      const levels = { bids: [...bids.values()], asks: [...asks.values()] };
      this.lines.push(JSON.stringify({ type: "checkpoint", product_id: product, ...levels }));
    }
    this.flush();
  }
}
