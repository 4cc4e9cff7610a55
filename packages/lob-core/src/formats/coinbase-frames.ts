// The frames of Coinbase's Exchange and Advanced Trade feeds, and the lines that `data record` adds to them.
import { isUnfinished } from "../files/entries.js";
import type { LineReader } from "../files/lines.js";
import { parseIsoTime } from "../market/clock.js";
import { ASK, BID, type Instant } from "../market/events.js";
import type { Tapes } from "../market/market.js";
import { CoinbaseProduct, type Changes } from "./coinbase-product.js";

const RECORDING_VERSION = 1;
/** Files that say nothing of how they join are one stream if a product is silent for no longer than this between them. */
const LONGEST_PAUSE = 60;
const SIDES = new Map<unknown, number>([
  ["buy", BID],
  ["bid", BID],
  ["BUY", BID],
  ["sell", ASK],
  ["offer", ASK],
  ["SELL", ASK],
]);

/** Parsed JSON, of which nothing is known until it is checked. */
export type Frame = Record<string, unknown>;

/** Undefined for the half-written last line of a recording that was stopped by force. */
export function readFrame(lines: LineReader): Frame | undefined {
  try {
    const frame: unknown = JSON.parse(lines.readLine());
    if (typeof frame === "object" && frame !== null) return frame as Frame;
  } catch {
    if (lines.unterminated && isUnfinished(lines.entry)) return undefined;
  }
  throw lines.error("the line is not one whole JSON frame. The file is cut or damaged.");
}

export class CoinbaseFeed {
  private readonly tapes: Tapes;
  private readonly products = new Map<string, CoinbaseProduct>();
  private lines!: LineReader;
  /** Products that the current file has yet to show that it continues. */
  private unjoined = new Set<CoinbaseProduct>();
  private recording: Frame | undefined;
  private sequence = NaN;
  private latest: Instant | undefined;

  constructor(tapes: Tapes) {
    this.tapes = tapes;
  }

  async playFile(lines: LineReader): Promise<void> {
    this.lines = lines;
    this.tapes.where = () => lines.where();
    this.unjoined = new Set(this.products.values());
    while (lines.hasRow() || (await lines.refill())) {
      const frame = readFrame(lines);
      if (!frame) break;
      const type = frame.channel ?? frame.type;
      this.tapes.countRows(typeof type === "string" ? type : "other");
      if (frame.channel === undefined) this.playExchange(frame);
      else this.playAdvancedTrade(frame);
    }
    if (isUnfinished(lines.entry)) {
      this.tapes.warn(`${lines.where()}: the recording was not closed, so its last seconds may be missing.`);
      this.recording = undefined;
    }
  }

  finish(): void {
    for (const product of this.products.values()) product.finish(this.latest);
  }

  private playExchange(frame: Frame): void {
    if (frame.type === "l2update") {
      const time = this.time(frame.time);
      const product = this.product(frame, time);
      if (!product.tape.wanted) return;
      const changes: Changes = [];
      for (const change of this.list<unknown[]>(frame.changes, "changes")) {
        changes.push(this.side(change[0]), this.number(change[1]), this.number(change[2]));
      }
      product.update(changes, time);
    } else if (frame.type === "snapshot" || frame.type === "checkpoint") {
      const product = this.product(frame);
      // A checkpoint repeats the book, so that a later part of a recording can be read alone.
      if (!product.tape.wanted || (frame.type === "checkpoint" && product.live)) return;
      const changes: Changes = [];
      for (const [side, name] of [[ASK, "asks"] as const, [BID, "bids"] as const]) {
        for (const level of this.list<unknown[]>(frame[name], name)) {
          changes.push(side, this.number(level[0]), this.number(level[1]));
        }
      }
      product.snapshot(changes, frame.time === undefined ? undefined : this.time(frame.time));
    } else if (frame.type === "match") this.playTrade(frame);
    else if (frame.type === "gap") this.loseAll();
    else if (frame.type === "recording") this.beginPart(frame);
    else if (frame.type === "error") {
      this.tapes.warn(
        `Coinbase sent an error: ${JSON.stringify([frame.message, frame.reason].join(". ").slice(0, 200))}`,
      );
    }
  }

  private playAdvancedTrade(frame: Frame): void {
    const sequence = this.number(frame.sequence_num);
    if (sequence !== this.sequence + 1) this.loseAll();
    this.sequence = sequence;
    this.unjoined.clear();
    if (frame.channel !== "l2_data" && frame.channel !== "market_trades") return;
    for (const event of this.list<Frame>(frame.events, "events")) {
      if (frame.channel === "market_trades") {
        // A snapshot holds old trades, and an update has its newest first.
        const trades = event.type === "update" ? this.list<Frame>(event.trades, "trades") : [];
        for (const trade of trades.toReversed()) this.playTrade(trade);
        continue;
      }
      const product = this.product(event);
      if (!product.tape.wanted) continue;
      const updates = this.list<Frame>(event.updates, "updates");
      const changes: Changes = [];
      for (const { side, price_level, new_quantity } of updates) {
        changes.push(this.side(side), this.number(price_level), this.number(new_quantity));
      }
      // Some snapshots give 1970 as the time of their levels.
      const eventTime = updates.at(-1)?.event_time;
      const time = this.time(typeof eventTime === "string" && eventTime > "2" ? eventTime : frame.timestamp);
      if (event.type === "snapshot") product.snapshot(changes, time);
      else product.update(changes, time);
    }
  }

  /** The side is the resting order's, so the buyer was the aggressor where it is the ask. */
  private playTrade(trade: Frame): void {
    const time = this.time(trade.time);
    const sign = this.side(trade.side) === ASK ? 1 : -1;
    this.product(trade, time).trade(
      Number(trade.trade_id),
      time,
      this.number(trade.price),
      this.number(trade.size),
      sign,
    );
  }

  private beginPart(header: Frame): void {
    if (header.formatVersion !== RECORDING_VERSION) {
      throw this.lines.error(
        `the recording has format version ${JSON.stringify(header.formatVersion)}, which needs a newer lob-papers.`,
      );
    }
    if (header.id !== this.recording?.id || header.part !== Number(this.recording?.part) + 1) this.loseAll();
    this.recording = header;
    this.unjoined.clear();
  }

  private loseAll(): void {
    for (const product of this.products.values()) product.lose();
  }

  private product({ product_id: name }: Frame, time?: Instant): CoinbaseProduct {
    if (typeof name !== "string") throw this.lines.error("the frame has no product_id.");
    let product = this.products.get(name);
    if (!product) this.products.set(name, (product = new CoinbaseProduct(this.tapes.of(name))));
    if (this.unjoined.delete(product) && time && time.seconds - product.second > LONGEST_PAUSE) product.lose();
    return product;
  }

  private list<Item>(value: unknown, name: string): Item[] {
    if (Array.isArray(value) && value.every((item) => typeof item === "object" && item !== null))
      return value as Item[];
    throw this.lines.error(`the frame has no list of ${name}.`);
  }

  private side(value: unknown): number {
    return SIDES.get(value) ?? this.refuse(value, "a side");
  }

  private number(value: unknown): number {
    const number = typeof value === "number" ? value : typeof value === "string" && value.trim() ? Number(value) : NaN;
    return number >= 0 && number < Infinity ? number : this.refuse(value, "a number from 0 up");
  }

  private time(value: unknown): Instant {
    const time = { seconds: 0, nanos: 0 };
    return typeof value === "string" && parseIsoTime(value, time)
      ? (this.latest = time)
      : this.refuse(value, "an ISO time");
  }

  private refuse(value: unknown, needed: string): never {
    throw this.lines.error(`found ${JSON.stringify(value)?.slice(0, 40) ?? "nothing"} where ${needed} is needed.`);
  }
}
