import { counted, InputError } from "../errors.js";
import { countWarnings, type Counts } from "./counts.js";
import type { MarketSink } from "./events.js";
import { describeSelection, selectedPeriod, selectsInstrument, type Selection } from "./selection.js";
import { Tape } from "./tape.js";
import type { Venue } from "./venue.js";

/** The most levels that a series can hold, and so the depth of a feed that has every level. */
export const MAX_LEVELS = 1000;
const MAX_INSTRUMENTS = 100_000;

/** A stream of market events, from files or from the simulator. */
export interface Market {
  kind: "books";
  venue: Venue;
  /** Levels that every book can report; 0 for trades alone. */
  levels: number;
  hasTrades: boolean;
  /**
   * Seconds without a sound book that end a segment, as the venue's opens and closes do. With null, neither does:
   * the reader knows every break.
   */
  longestSilence: number | null;
  /** The selected instruments, where these are known without reading the data. */
  instruments?(selection: Selection): string[];
  /** Writes every event, each instrument's in time order. */
  play(tapes: Tapes): Promise<void>;
}

export interface Replayed {
  warnings: string[];
  counts: Map<string, Counts>;
  /** Rows or frames read, by their type. */
  rows: Record<string, number>;
}

/** The tapes of one replay. */
export class Tapes {
  readonly selection: Selection;
  /** Readers set this, so that a tape's errors name the file and line. */
  where = (): string => "The data";
  private market: Market;
  private readonly sink: MarketSink;
  private readonly tapes = new Map<string, Tape>();
  private earlierMarkets = new Set<Tape>();
  private readonly warnings = new Set<string>();
  private readonly rows = new Map<string, number>();

  constructor(market: Market, sink: MarketSink, selection: Selection) {
    this.market = market;
    this.sink = sink;
    this.selection = selection;
  }

  of(instrument: string, venue = this.market.venue): Tape {
    let tape = this.tapes.get(instrument);
    if (tape && !this.earlierMarkets.has(tape)) return tape;
    if (tape) throw new InputError(`${instrument} is in files of two formats. Name those of one format for it.`);
    if (this.tapes.size === MAX_INSTRUMENTS) {
      throw new InputError(`${this.where()}: the data passes the limit of 100,000 instruments.`);
    }
    const wanted = selectsInstrument(this.selection, instrument);
    const period = wanted ? selectedPeriod(this.selection, venue.timeZone) : { start: 0, end: 0 };
    const { longestSilence } = this.market;
    tape = new Tape(
      { instrument, venue, period, longestSilence, where: () => this.where() },
      wanted ? this.sink(instrument, venue) : {},
    );
    this.tapes.set(instrument, tape);
    return tape;
  }

  /** Plays a market under its own rules, after any others. */
  async play(market: Market): Promise<void> {
    this.market = market;
    this.earlierMarkets = new Set(this.tapes.values());
    await market.play(this);
  }

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  warnOfDepths(): void {
    this.warn(
      `The files differ in depth: all are sampled to at most ${counted(this.market.levels, "level")}, the least.`,
    );
  }

  countRows(type: string, rows = 1): void {
    this.rows.set(type, (this.rows.get(type) ?? 0) + rows);
  }

  finish(): Replayed {
    const counts = new Map<string, Counts>();
    for (const [instrument, { counts: own }] of this.tapes) {
      if (own.stepsBack > (own.books + own.trades) / 2) {
        throw new InputError(`The data of ${instrument} is not in time order: most of its events step back.`);
      }
      if (own.againstQuote >= 5 && own.againstQuote > (own.trades - own.hiddenTrades) / 2) {
        this.warn(
          `Most trades of ${instrument} buy at the bid or sell at the ask. Their sides may be the resting order's.`,
        );
      }
      if (own.books + own.trades + own.beforeSnapshot + own.duringHalts > 0) counts.set(instrument, own);
    }
    this.checkSelection([...counts.keys()]);
    const warnings = [...this.warnings, ...countWarnings([...counts.values()])];
    return { warnings, counts, rows: Object.fromEntries(this.rows) };
  }

  private checkSelection(found: string[]): void {
    const { instruments = [], from, to } = this.selection;
    const options = describeSelection(this.selection);
    const seen = [...this.tapes.keys()];
    const held = seen.length > 0 ? ` Read: ${seen.slice(0, 20).join(", ")}${seen.length > 20 ? ", …" : ""}.` : "";
    if (options !== "" && found.length === 0) throw new InputError(`${options} selects none of the data.${held}`);
    const absent = instruments.filter((name) => !selectsInstrument({ instruments: found }, name)).join(", ");
    if (absent === "") return;
    if (from === undefined && to === undefined) throw new InputError(`The data does not hold ${absent}.${held}`);
    this.warn(`The selected period holds nothing of ${absent}.`);
  }
}

/** Markets of different instruments, as one. */
export function joinMarkets(markets: Market[]): Market {
  const depths = markets.map(({ levels }) => levels);
  const listed = markets.every((market) => "instruments" in market);
  const levels = Math.min(...depths);
  return {
    kind: "books",
    venue: markets[0]!.venue,
    levels,
    hasTrades: markets.every(({ hasTrades }) => hasTrades),
    longestSilence: null,
    ...(listed && { instruments: (selection) => markets.flatMap((market) => market.instruments!(selection)) }),
    async play(tapes) {
      if (Math.max(...depths) > levels) tapes.warnOfDepths();
      for (const market of markets) await tapes.play(market);
    },
  };
}

export async function replayMarket(market: Market, sink: MarketSink, selection: Selection = {}): Promise<Replayed> {
  const tapes = new Tapes(market, sink, selection);
  await tapes.play(market);
  return tapes.finish();
}
