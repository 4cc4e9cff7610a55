import { InputError } from "../errors.js";
import { Clock, isoTime, SECONDS_PER_DAY } from "./clock.js";
import { noCounts } from "./counts.js";
import { ASK, BID, type BookView, type Instant, type InstrumentSink, type Trade, type TradeKind } from "./events.js";
import type { Venue } from "./venue.js";

/** A longer step back is no jitter between clocks: files overlap, or rows were sorted by something else. */
const LONGEST_STEP_BACK = 3600;
/** Nor is so long a stretch of events that all step back, and would all be given one time. */
const LONGEST_STRETCH_BEHIND = 300;

export interface TapeRules {
  instrument: string;
  venue: Venue;
  /** The epoch seconds that are passed on. */
  period: { start: number; end: number };
  /** Seconds without a sound book that end a segment, or null where only the reader ends segments. */
  longestSilence: number | null;
  /** The file and line being read. */
  where(): string;
}

/**
 * What a reader writes one instrument's events to. It applies the rules that all formats share: the selection, time
 * order, segments, unsound books, and the signing of trades.
 */
export class Tape {
  /** A reader adds to those that only it can know. */
  readonly counts = noCounts();
  private readonly rules: TapeRules;
  private readonly sink: InstrumentSink;
  private readonly time: Instant = { seconds: -Infinity, nanos: 0 };
  private readonly print: Trade = { price: NaN, size: NaN, sign: 0, kind: "visible", bid: NaN, ask: NaN };
  private bid = NaN;
  private ask = NaN;
  /** The last quote of a time before `time`. */
  private earlierBid = NaN;
  private earlierAsk = NaN;
  private inSegment = false;
  private day: string | undefined;
  private nextSessionEdge = Infinity;
  private silentFrom = Infinity;
  /** The first second of the events that have stepped back since the clock last moved. */
  private behindFrom = Infinity;

  constructor(rules: TapeRules, sink: InstrumentSink) {
    this.rules = rules;
    this.sink = sink;
  }

  /** False for an instrument that was not selected, whose rows a reader may skip. */
  get wanted(): boolean {
    return this.rules.period.start < this.rules.period.end;
  }

  /** Ends the segment and forgets the quote. `day` names the following segments' day, where that is not their date. */
  interrupt(day?: string): void {
    this.inSegment = false;
    this.day = day;
    this.bid = this.ask = this.earlierBid = this.earlierAsk = NaN;
  }

  /** As `interrupt`, where data was lost. */
  gap(): void {
    if (this.inSegment) this.counts.gaps++;
    this.interrupt(this.day);
  }

  /** The book after one whole event. */
  book(time: Instant, book: BookView): void {
    const selected = this.advance(time);
    const bid = (this.bid = book.price(BID, 0));
    const ask = (this.ask = book.price(ASK, 0));
    if (!selected) return;
    const { counts } = this;
    counts.books++;
    if (ask > bid) {
      this.silentFrom = this.time.seconds + (this.rules.longestSilence ?? Infinity);
      this.sink.book?.(this.time, book);
      return;
    }
    counts[ask === bid ? "locked" : ask < bid ? "crossed" : "oneSided"]++;
    this.sink.unsoundBook?.(this.time, book);
  }

  /** Comes before the book that it changed. `sign` is the aggressor's, or 0 to have it told from the earlier quote. */
  trade(time: Instant, price: number, size: number, sign: number, kind: TradeKind = "visible"): void {
    if (!this.advance(time)) return;
    const { counts, print } = this;
    print.bid = sign === 0 ? this.earlierBid : this.bid;
    print.ask = sign === 0 ? this.earlierAsk : this.ask;
    if (sign === 0) {
      const aboveMid = price - (print.bid + print.ask) / 2;
      if (Math.abs(aboveMid) > 1e-13 * Math.abs(price)) sign = Math.sign(aboveMid);
      counts[sign === 0 ? "unsignedTrades" : "signedByQuote"]++;
    } else if (kind === "visible" && print.ask > print.bid && (sign > 0 ? price <= print.bid : price >= print.ask)) {
      counts.againstQuote++;
    }
    counts.trades++;
    if (kind !== "visible") counts[kind === "hidden" ? "hiddenTrades" : "offExchangeTrades"]++;
    print.price = price;
    print.size = size;
    print.sign = sign;
    print.kind = kind;
    this.sink.trade?.(this.time, print);
  }

  /** Moves the clock, starts a segment if one is due, and tells whether the event is selected. */
  private advance({ seconds, nanos }: Instant): boolean {
    const { time, rules } = this;
    const step = seconds - time.seconds || nanos - time.nanos;
    if (step > 0) {
      time.seconds = seconds;
      time.nanos = nanos;
      this.earlierBid = this.bid;
      this.earlierAsk = this.ask;
      this.behindFrom = Infinity;
    } else if (step < 0 && this.wanted) {
      this.checkStepBack({ seconds, nanos });
    }
    if (time.seconds < rules.period.start || time.seconds >= rules.period.end) return false;
    if (step < 0) this.counts.stepsBack++;
    if (time.seconds >= this.nextSessionEdge) this.inSegment = false;
    if (time.seconds > this.silentFrom) this.gap();
    if (!this.inSegment) {
      this.inSegment = true;
      this.silentFrom = Infinity;
      if (rules.longestSilence !== null) this.nextSessionEdge = nextSessionEdge(rules.venue, time.seconds);
      this.sink.startSegment?.(this.day);
    }
    return true;
  }

  private checkStepBack(to: Instant): void {
    const { time, rules } = this;
    if (this.behindFrom === Infinity) this.behindFrom = to.seconds;
    if (time.seconds - to.seconds <= LONGEST_STEP_BACK && to.seconds - this.behindFrom <= LONGEST_STRETCH_BEHIND)
      return;
    throw new InputError(
      `${rules.where()}: the time of ${rules.instrument} steps back from ${isoTime(time)} to ${isoTime(to)}. ` +
        "Files overlap, or the rows are not in time order.",
    );
  }
}

/** The next open or close, or midnight if the venue is shut then. A session includes the second of its close. */
function nextSessionEdge({ sessions, timeZone }: Venue, seconds: number): number {
  if (!sessions) return Infinity;
  const clock = Clock.of(timeZone);
  const edges = sessions.flatMap(([open, close]) => (open < close ? [0, open, close + 1] : [open, close + 1]));
  const now = clock.secondOfDay(seconds);
  const wait = Math.min(...edges.map((edge) => (edge > now ? edge - now : edge - now + SECONDS_PER_DAY)));
  return clock.epochOf(seconds + clock.offsetAt(seconds) + wait);
}
