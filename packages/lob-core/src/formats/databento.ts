// Databento's order records (MBO) and ten-level books (MBP-10), as CSV or DBN.
import { counted, InputError } from "../errors.js";
import { entryLabel, type Entry } from "../files/entries.js";
import { closing } from "../files/lines.js";
import { groupBy } from "../group-by.js";
import { SECONDS_PER_DAY } from "../market/clock.js";
import { MAX_LEVELS, type Market, type Tapes } from "../market/market.js";
import { selectedPeriod, type Selection } from "../market/selection.js";
import { allDayVenue, CME, US_EQUITIES, type Venue } from "../market/venue.js";
import { DatabentoCsv, isDatabentoCsv } from "./databento-csv.js";
import { DatabentoDbn, isDbn } from "./databento-dbn.js";
import { DatabentoInstrument, LAST_OF_EVENT, SNAPSHOT } from "./databento-instrument.js";
import type { RecordFile } from "./databento-record.js";
import { deepestFiles } from "./deepest-files.js";
import type { Format } from "./format.js";

/** Of a file's first record. */
interface Notes {
  binary: boolean;
  levels: number;
  publisher: number;
  instrumentId: number;
  start: number;
}

const notesOf = (entry: Entry): Notes => entry.notes as Notes;
const fileOf = (entry: Entry, binary: boolean): RecordFile => new (binary ? DatabentoDbn : DatabentoCsv)(entry);
const utcDay = (seconds: number): number => Math.floor(seconds / SECONDS_PER_DAY);

/** Publisher 1 is CME Globex. Those up to 77 are US equity and option venues, but for two of ICE's. */
function venueOf(publisher: number): Venue {
  if (publisher === 1) return CME;
  const american = publisher >= 2 && publisher <= 77 && publisher !== 57 && publisher !== 58;
  return american ? US_EQUITIES : allDayVenue(`Databento publisher ${publisher}`);
}

/** A file without MBO or MBP-10 records gives nothing. */
async function withNotes(entry: Entry): Promise<Entry[]> {
  const binary = await isDbn(entry);
  const file = fileOf(entry, binary);
  return closing([file], async () => {
    await file.open();
    while (!file.read()) if (!(await file.refill())) return [];
    const { book, publisher, instrumentId, time } = file.record;
    const levels = book ? book.cells.length / 4 : MAX_LEVELS;
    return [{ ...entry, notes: { binary, levels, publisher, instrumentId, start: time.seconds } satisfies Notes }];
  });
}

/** Earlier files are always read, since a later one may go on from their books. */
function startsInTime(entry: Entry, selection: Selection = {}): boolean {
  const { publisher, start } = notesOf(entry);
  return start < selectedPeriod(selection, venueOf(publisher).timeZone).end;
}

function withoutRepeats(entries: Entry[]): Entry[] {
  const streams = groupBy(entries, (entry) => {
    const { publisher, instrumentId, start } = notesOf(entry);
    return [publisher, instrumentId, utcDay(start)].join();
  });
  return [...streams.values()].flatMap((files) => deepestFiles(files, notesOf));
}

/** Ids hold for a day at most, so instruments are known by their symbols. */
class Instruments {
  readonly byName = new Map<string, { key: number; instrument: DatabentoInstrument }>();
  private readonly tapes: Tapes;
  private day = NaN;
  private readonly today = new Map<number, DatabentoInstrument>();
  private readonly namesToday = new Set<string>();

  constructor(tapes: Tapes) {
    this.tapes = tapes;
  }

  of(file: RecordFile): DatabentoInstrument {
    const { publisher, instrumentId, time } = file.record;
    if (utcDay(time.seconds) !== this.day) {
      this.day = utcDay(time.seconds);
      this.today.clear();
      this.namesToday.clear();
    }
    const key = publisher * 2 ** 32 + instrumentId;
    return this.today.get(key) ?? this.meet(key, file);
  }

  private meet(key: number, file: RecordFile): DatabentoInstrument {
    const { publisher, instrumentId } = file.record;
    let name = file.symbol() ?? String(instrumentId);
    const owner = this.byName.get(name)?.key;
    if (owner !== undefined && Math.floor(owner / 2 ** 32) !== publisher) name += `@${publisher}`;
    if (this.namesToday.has(name)) name += `#${instrumentId}`;
    const known = this.byName.get(name);
    const instrument = known?.instrument ?? new DatabentoInstrument(this.tapes.of(name, venueOf(publisher)));
    if (known && known.key !== key) instrument.roll();
    this.byName.set(name, { key, instrument });
    this.namesToday.add(name);
    this.today.set(key, instrument);
    return instrument;
  }
}

async function playFile(file: RecordFile, instruments: Instruments, tapes: Tapes): Promise<void> {
  tapes.where = () => file.where();
  await file.open();
  let [records, flagsSeen] = [0, 0];
  do {
    for (; file.read(); records++) {
      flagsSeen |= file.record.flags;
      const instrument = instruments.of(file);
      if (instrument.tape.wanted) instrument.play(file);
    }
  } while (await file.refill());
  if (!(flagsSeen & (LAST_OF_EVENT | SNAPSHOT))) {
    throw new InputError(
      `${file.where()}: no record has the flag ${LAST_OF_EVENT} that ends an event, so no book is whole.`,
    );
  }
  for (const { instrument } of instruments.byName.values()) instrument.endSnapshot();
  tapes.countRows(file.record.book ? "mbp-10" : "mbo", records);
  if (file.skipped > 0) tapes.countRows("other", file.skipped);
}

export const databento: Format<Market> = {
  name: "databento",
  naming: "Databento MBO and MBP-10 files, as CSV or DBN",
  recognises: async (entry) => (await isDbn(entry)) || isDatabentoCsv(entry),
  companions: () => [],
  async select(entries, { selection }) {
    const noted: Entry[] = [];
    for (const entry of entries) noted.push(...(await withNotes(entry)));
    if (noted.length === 0) throw new InputError(`${entryLabel(entries[0]!)} holds no MBO or MBP-10 records.`);
    const selected = withoutRepeats(noted.filter((entry) => startsInTime(entry, selection)));
    return selected.sort((a, b) => notesOf(a).start - notesOf(b).start);
  },
  open(entries) {
    const depths = new Set(entries.map((entry) => notesOf(entry).levels));
    return {
      kind: "books",
      venue: venueOf(notesOf(entries[0]!).publisher),
      levels: Math.min(...depths),
      hasTrades: true,
      longestSilence: 3600,
      async play(tapes) {
        if (depths.size > 1) tapes.warnOfDepths();
        const instruments = new Instruments(tapes);
        for (const entry of entries.filter((candidate) => startsInTime(candidate, tapes.selection))) {
          const file = fileOf(entry, notesOf(entry).binary);
          await closing([file], () => playFile(file, instruments, tapes));
        }
        const midway = [...instruments.byName].filter(([, { instrument }]) => instrument.startedMidway);
        if (midway.length > 0) {
          tapes.warn(
            `The records of ${counted(midway.length, "instrument")}, such as ${midway[0]![0]}, begin with neither a snapshot nor a clear. ` +
              "Orders placed before them are missing from the books: ask for data from midnight UTC.",
          );
        }
      },
    };
  },
};
