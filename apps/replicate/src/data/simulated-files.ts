// The simulator's stream as changes to the visible levels, in files of one stock and day.
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  ASK,
  BID,
  Clock,
  type BookView,
  type Instant,
  type InstrumentSink,
  type Side,
  type Trade,
  type Venue,
} from "@lob-papers/lob-core";

const FLUSH_CHARACTERS = 2 ** 20;

/** Text that gets its name only when it is whole. */
export class TextFile {
  private readonly path: string;
  private readonly partial: string;
  private text = "";

  constructor(folder: string, name: string) {
    this.path = join(folder, name);
    this.partial = join(folder, `.${name}.partial`);
    writeFileSync(this.partial, "");
  }

  writeLine(line: string): void {
    this.text += `${line}\n`;
    if (this.text.length >= FLUSH_CHARACTERS) this.flush();
  }

  finish(): void {
    this.flush();
    renameSync(this.partial, this.path);
  }

  discard(): void {
    rmSync(this.partial, { force: true });
  }

  private flush(): void {
    appendFileSync(this.partial, this.path.endsWith(".gz") ? gzipSync(this.text, { level: 3 }) : this.text);
    this.text = "";
  }
}

export interface Change {
  side: Side;
  price: number;
  before: number;
  after: number;
}

export interface DayWriter {
  files: TextFile[];
  /** `changes` run from the best level outward, so the first is the event and any others came into or left view. */
  event(time: Instant, book: BookView, changes: Change[], trade: Trade | undefined): void;
}

export interface Day {
  folder: string;
  instrument: string;
  /** YYYY-MM-DD. */
  date: string;
  venue: Venue;
  levels: number;
}

/** Prices and sizes, best first. */
type Levels = [price: number, size: number][];

function addChanges(side: Side, before: Levels, after: Levels, changes: Change[]): void {
  const outward = side === ASK ? 1 : -1;
  for (let [old, now] = [0, 0]; old < before.length || now < after.length;) {
    const order =
      (before[old] ? outward * before[old]![0] : Infinity) - (after[now] ? outward * after[now]![0] : Infinity);
    const was = order <= 0 ? before[old++] : undefined;
    const is = order >= 0 ? after[now++] : undefined;
    if (was?.[1] !== is?.[1])
      changes.push({ side, price: (was ?? is)![0], before: was?.[1] ?? 0, after: is?.[1] ?? 0 });
  }
}

/** Relies on the simulator's order: one stock after another, and a segment a day. */
export class DaySplitter {
  private readonly folder: string;
  private readonly levels: number;
  private readonly open: (day: Day) => DayWriter;
  private writer: DayWriter | undefined;
  private files = 0;

  constructor(folder: string, levels: number, open: (day: Day) => DayWriter) {
    this.folder = folder;
    this.levels = levels;
    this.open = open;
    mkdirSync(folder, { recursive: true });
  }

  sinkOf(instrument: string, venue: Venue): InstrumentSink {
    const { folder, levels } = this;
    let sides: Levels[] = [];
    let trade: Trade | undefined;
    return {
      startSegment: () => {
        this.finish();
        sides = [[], []];
      },
      trade: (_, print) => void (trade = { ...print }),
      book: (time, book) => {
        this.writer ??= this.open({
          folder,
          instrument,
          date: Clock.of(venue.timeZone).day(time.seconds),
          venue,
          levels,
        });
        const changes: Change[] = [];
        for (const side of [ASK, BID] as const) {
          const now: Levels = [];
          for (let level = 0; level < levels; level++) now.push([book.price(side, level), book.size(side, level)]);
          addChanges(side, sides[side]!, now, changes);
          sides[side] = now;
        }
        if (changes.length > 0) this.writer.event(time, book, changes, trade);
        trade = undefined;
      },
    };
  }

  /** Removes what was written of an unfinished day. */
  discard(): void {
    for (const file of this.writer?.files ?? []) file.discard();
  }

  /** Ends the day in hand, and returns the number of files so far. */
  finish(): number {
    for (const file of this.writer?.files ?? []) {
      file.finish();
      this.files++;
    }
    this.writer = undefined;
    return this.files;
  }
}
