// A long-only account that follows daily signals. Money is counted in whole fen.
import { DOWN, FLAT, likeliestClass, LOT, MOVES, smallestOrder, stampDuty, UP, type Panel } from "@lob-papers/lob-core";
import type { Flaw } from "./flaws.js";

const COMMISSION_BPS = 1;
const LEAST_COMMISSION = 500;
/** Of the cash, on a day with any buy. */
const SPENT_SHARE = 0.95;

/** Some days of a panel. */
export interface Period {
  panel: Panel;
  /** The rows of each day. */
  days: Int32Array[];
  /** The index in the panel of the first. */
  start: number;
}

/** [rows, 3]: the probabilities of down, flat and up that are known before each row's day, or NaN. */
export type Signals = Float32Array;

export interface Cutoffs {
  up: number;
  down: number;
}

export interface Rules {
  /** In yuan. */
  capital: number;
  /** No sale of a whole holding leaves fewer. */
  minHoldings: number;
  flaws: readonly Flaw[];
}

/** `adjust` is a split or dividend: it adds shares, and pays their fraction in cash. */
export interface Trade {
  row: number;
  action: "buy" | "sell" | "adjust";
  shares: number;
  price: number;
  value: number;
  commission: number;
  stampDuty: number;
  /** Afterwards. */
  cash: number;
}

/** An account at a day's close. */
export interface Statement {
  equity: number;
  /** The last known worth of the holdings that have no price today. */
  unpriced: number;
  namesHeld: number;
  /** Of this day alone: buys and sales, their value, and the buys of a stock that was not held. */
  trades: number;
  traded: number;
  opened: number;
}

export type Call = "buy" | "sell" | "halve" | "hold";

/** Cutoffs under one half can both be passed, and then the likelier move decides. */
export function callOf(signals: Signals, at: number, cutoffs: Cutoffs): Call {
  const [down, up] = [signals[at * MOVES.length + DOWN]!, signals[at * MOVES.length + UP]!];
  if (down > cutoffs.down && !(up > cutoffs.up && up > down)) return "sell";
  if (up > cutoffs.up) return "buy";
  return likeliestClass(signals, at, MOVES.length) === FLAT ? "halve" : "hold";
}

const worth = (shares: number, price: number): number => Math.round(100 * shares * price);
const charge = (value: number, bps: number): number => Math.round((value * bps) / 10_000);
const inLots = (shares: number): number => LOT * Math.floor(shares / LOT + 1e-9);

class Account {
  private readonly panel: Panel;
  private readonly rules: Rules;
  private readonly record?: (trade: Trade) => void;
  private cash: number;
  /** By stock. */
  private readonly shares: Float64Array;
  private readonly lastRow: Int32Array;
  private readonly smallestOrder: number[];
  private namesHeld = 0;
  private duty = { buy: 0, sell: 0 };
  private today = { trades: 0, traded: 0, opened: 0 };

  constructor(panel: Panel, rules: Rules, record?: (trade: Trade) => void) {
    this.panel = panel;
    this.rules = rules;
    this.record = record;
    this.cash = 100 * rules.capital;
    this.shares = new Float64Array(panel.names.length);
    this.lastRow = new Int32Array(panel.names.length);
    this.smallestOrder = panel.names.map(smallestOrder);
  }

  /** A stock gets one call a day, so no share is sold on the day that it was bought. */
  runDay(day: number, rows: Int32Array, signals: Signals, cutoffs: Cutoffs): Statement {
    const { name, morning, limitUp, limitDown, adjustment, days } = this.panel;
    const [hasLimits, adjusts] = [!this.has("no-price-limits"), !this.has("unadjusted-holdings")];
    this.duty = stampDuty(days[day]!);
    this.today = { trades: 0, traded: 0, opened: 0 };
    const orders = { buy: [] as number[], sell: [] as number[], halve: [] as number[] };
    for (const row of rows) {
      const isHeld = this.shares[name[row]!]! > 0;
      if (isHeld && adjusts && adjustment[row] !== 1) this.adjust(row);
      this.lastRow[name[row]!] = row;
      const call = callOf(signals, row, cutoffs);
      if (call === "hold") continue;
      const isLocked = hasLimits && (call === "buy" ? limitUp : limitDown)[row] === 1;
      if (!isLocked && (call === "buy" ? morning[row]! > 0 : isHeld)) orders[call].push(row);
    }
    const likeliestFirst = (own: number[], move: number): number[] =>
      own.sort((a, b) => signals[b * MOVES.length + move]! - signals[a * MOVES.length + move]!);
    const buy = (): void => this.buyAll(likeliestFirst(orders.buy, UP));
    const sell = (): void => this.sellAll(likeliestFirst(orders.sell, DOWN), orders.halve);
    for (const step of this.has("sales-fund-buys") ? [sell, buy] : [buy, sell]) step();
    return this.statement(day);
  }

  private has(flaw: Flaw): boolean {
    return this.rules.flaws.includes(flaw);
  }

  private buyAll(rows: number[]): void {
    const { name, morning } = this.panel;
    const [before, shrinks] = [this.cash, this.has("shrinking-cash")];
    for (const row of rows) {
      const budget = (SPENT_SHARE * (shrinks ? this.cash : before)) / rows.length;
      let shares = inLots(budget / (100 * morning[row]!));
      while (shares >= this.smallestOrder[name[row]!]! && !this.trade(row, "buy", shares, morning[row]!)) shares -= LOT;
    }
  }

  private sellAll(whole: number[], halves: number[]): void {
    const { name, close } = this.panel;
    const closeOut = (row: number): void => {
      if (this.namesHeld > this.rules.minHoldings) this.trade(row, "sell", this.shares[name[row]!]!, close[row]!);
    };
    whole.forEach(closeOut);
    for (const row of halves) {
      const half = inLots(this.shares[name[row]!]! / 2);
      if (half >= this.smallestOrder[name[row]!]!) this.trade(row, "sell", half, close[row]!);
      else if (!this.has("last-lot-lingers")) closeOut(row);
    }
  }

  /** False, and nothing is done, if the cash does not cover it and its fees. */
  private trade(row: number, action: "buy" | "sell", shares: number, price: number): boolean {
    const value = worth(shares, price);
    const commission = Math.max(LEAST_COMMISSION, charge(value, COMMISSION_BPS));
    const duty = charge(value, this.duty[action]);
    const cash = this.cash + (action === "buy" ? -value : value) - commission - duty;
    if (cash < 0) return false;
    this.today.trades++;
    this.today.traded += value;
    this.book({ row, action, shares, price, value, commission, stampDuty: duty, cash });
    return true;
  }

  /** Bars cannot tell a dividend from a split, so both become shares at the reference price, and no worth is lost. */
  private adjust(row: number): void {
    const { name, close, adjustment } = this.panel;
    const held = this.shares[name[row]!]!;
    const [exact, price] = [held * adjustment[row]!, close[row - 1]! / adjustment[row]!];
    const whole = Math.floor(exact + 1e-6);
    const value = worth(Math.max(0, exact - whole), price);
    const cash = this.cash + value;
    this.book({ row, action: "adjust", shares: whole - held, price, value, commission: 0, stampDuty: 0, cash });
  }

  private book(trade: Trade): void {
    const stock = this.panel.name[trade.row]!;
    const before = this.shares[stock]!;
    const after = (this.shares[stock] = before + (trade.action === "sell" ? -trade.shares : trade.shares));
    this.namesHeld += Math.sign(after) - Math.sign(before);
    if (before === 0) this.today.opened++;
    this.cash = trade.cash;
    this.record?.(trade);
  }

  private statement(today: number): Statement {
    const { day, close } = this.panel;
    let [priced, unpriced] = [0, 0];
    for (let stock = 0; stock < this.shares.length; stock++) {
      if (this.shares[stock] === 0) continue;
      const row = this.lastRow[stock]!;
      if (day[row] === today) priced += worth(this.shares[stock]!, close[row]!);
      else unpriced += worth(this.shares[stock]!, close[row]!);
    }
    const equity = this.cash + priced + (this.has("suspended-worth-0") ? 0 : unpriced);
    return { equity, unpriced, namesHeld: this.namesHeld, ...this.today };
  }
}

/** Buys at the morning price and sells at the close. Returns each day's statement. */
export function runPortfolio(
  { panel, days, start }: Period,
  signals: Signals,
  cutoffs: Cutoffs,
  rules: Rules,
  record?: (trade: Trade) => void,
): Statement[] {
  const account = new Account(panel, rules, record);
  return days.map((rows, place) => account.runDay(start + place, rows, signals, cutoffs));
}
