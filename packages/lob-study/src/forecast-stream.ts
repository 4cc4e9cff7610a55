import {
  InputError,
  LiveRows,
  type BookUpdate,
  type DataShape,
  type LiveFeed,
  type RowSampling,
  type Served,
  type TradedSeries,
  type TradeUpdate,
} from "@lob-papers/lob-core";
import { checkedForecasts } from "./checked-forecasts.js";

export interface Forecast {
  /** That of the window's last row, in epoch nanoseconds. */
  time: bigint;
  /** [outputs, classes]: for most models, the probabilities of down, flat and up. */
  values: Float32Array;
}

interface Setup {
  live: LiveFeed;
  sampling: RowSampling;
  /** The earlier rows that a row's features read. */
  history: number;
  shape: DataShape;
  featuresOf: (series: TradedSeries) => Float32Array;
}

/**
 * A model on one instrument's updates. Each call gives the forecasts that it made due: none for most updates, and
 * several where a grid's empty bins are filled. Calls take effect in the order made, whether or not they are awaited.
 */
export class ForecastStream {
  private readonly setup: Setup;
  private readonly rows: LiveRows;
  /** [window, features], the newest row last. */
  private readonly window: Float32Array;
  private rowsInSegment = 0;
  private readonly due: { time: bigint; window: Float32Array }[] = [];
  private served?: Served;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(setup: Setup) {
    const { live, sampling, history, shape } = setup;
    this.setup = setup;
    this.window = new Float32Array(shape.window * shape.featureCount);
    this.rows = new LiveRows(live, sampling, history, (series, startsSegment) => this.addRow(series, startsSegment));
  }

  static async open(setup: Setup, serve: () => Promise<Served>): Promise<ForecastStream> {
    const stream = new ForecastStream(setup);
    stream.served = await serve();
    return stream;
  }

  book(update: BookUpdate): Promise<Forecast[]> {
    return this.after(() => this.rows.book(update));
  }

  trade(update: TradeUpdate): Promise<Forecast[]> {
    return this.after(() => this.rows.trade(update));
  }

  /** Tells it of a halt, a lost message or the day's end. No window reaches back past this. */
  interrupt(): Promise<Forecast[]> {
    return this.after(() => this.rows.interrupt());
  }

  async close(): Promise<void> {
    const { served } = this;
    this.served = undefined;
    await this.queue;
    await served?.close();
  }

  private addRow(series: TradedSeries, startsSegment: boolean): void {
    const { window, setup } = this;
    const width = setup.shape.featureCount;
    const features = setup.featuresOf(series).subarray(-width);
    window.copyWithin(0, width).set(features, window.length - width);
    this.rowsInSegment = startsSegment ? 1 : this.rowsInSegment + 1;
    if (this.rowsInSegment >= setup.shape.window) this.due.push({ time: series.time.at(-1)!, window: window.slice() });
  }

  private async after(update: () => void): Promise<Forecast[]> {
    const { served } = this;
    if (!served) throw new InputError("The stream is closed.");
    update();
    if (this.due.length === 0) return [];
    const due = this.due.splice(0);
    const scored = this.queue.then(async () => {
      const forecasts: Forecast[] = [];
      for (const { time, window } of due)
        forecasts.push({ time, values: checkedForecasts(await served.forecast(window), this.setup.shape, 1) });
      return forecasts;
    });
    this.queue = scored.catch(() => undefined);
    return scored;
  }
}
