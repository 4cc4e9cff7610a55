import { midnightIn } from "../market/clock.js";
import type { BookView } from "../market/events.js";
import type { Market } from "../market/market.js";
import { selectsDay, selectsInstrument } from "../market/selection.js";
import type { Tape } from "../market/tape.js";
import { US_EQUITIES } from "../market/venue.js";
import { Random } from "../random.js";
import { OrderFlow, VISIBLE_LEVELS } from "./order-flow.js";
import { SHARES_PER_LOT, stocks, TICKS_PER_DOLLAR, type Stock } from "./stocks.js";

export interface Simulation {
  seed: number;
  stocks: (keyof typeof stocks)[];
  days: number;
  eventsPerDay: number;
  /** When false, nothing in the past tells the direction of the next move, though bursts still tell its size. */
  predictable: boolean;
}

export const defaultSimulation: Simulation = {
  seed: 1,
  stocks: ["large-tick", "small-tick"],
  days: 3,
  eventsPerDay: 120_000,
  predictable: true,
};

const OPENING_SECOND = 34_200;
const SESSION_SECONDS = 23_400;

/** Weekdays from Monday 2030-01-07, a date that no real file has. */
function tradingDay(index: number): string {
  return new Date(Date.UTC(2030, 0, 7 + 7 * Math.floor(index / 5) + (index % 5))).toISOString().slice(0, 10);
}

function playDay({ seed, eventsPerDay, predictable }: Simulation, stock: Stock, day: string, tape: Tape): void {
  const random = new Random(seed, stock.name, day);
  const time = { seconds: midnightIn(US_EQUITIES.timeZone, day) + OPENING_SECOND, nanos: 0 };
  let events = 0;
  const flow = new OrderFlow(stock, predictable, random, {
    changed: () => events++ < eventsPerDay && tape.book(time, view),
    traded: (price, lots) =>
      events < eventsPerDay &&
      tape.trade(time, price / TICKS_PER_DOLLAR, Math.abs(lots) * SHARES_PER_LOT, Math.sign(lots)),
  });
  const view: BookView = {
    price: (side, level) => flow.book.price(side, level) / TICKS_PER_DOLLAR,
    size: (side, level) => flow.book.size(side, level) * SHARES_PER_LOT,
  };
  tape.interrupt();
  const meanGap = (1e9 * SESSION_SECONDS) / eventsPerDay;
  while (events < eventsPerDay) {
    const before = events;
    flow.step();
    if (events === before) continue;
    const nanos = time.nanos + Math.ceil(random.exponential() * meanGap * (flow.inBurst ? 0.3 : 1.2));
    time.seconds += Math.floor(nanos / 1e9);
    time.nanos = nanos % 1e9;
  }
}

/** A seeded market. Each day opens afresh at the stock's opening price and lasts about one session. */
export function simulatedMarket(simulation: Simulation): Market {
  return {
    kind: "books",
    venue: { ...US_EQUITIES, name: "simulated" },
    levels: VISIBLE_LEVELS,
    hasTrades: true,
    longestSilence: null,
    instruments: (selection) =>
      simulation.stocks.map((kind) => stocks[kind].name).filter((name) => selectsInstrument(selection, name)),
    async play(tapes) {
      const days = Array.from({ length: simulation.days }, (_, index) => tradingDay(index));
      for (const kind of simulation.stocks) {
        const tape = tapes.of(stocks[kind].name);
        for (const day of days) {
          if (tape.wanted && selectsDay(tapes.selection, day, US_EQUITIES.timeZone))
            playDay(simulation, stocks[kind], day, tape);
        }
      }
    },
  };
}
