// The jobs of a backtest, from the data to a model's trading. Identical ones run once.
import { join } from "node:path";
import {
  codeIn,
  describeKeys,
  keysOf,
  numbered,
  runContest,
  unlessAll,
  type Contest,
  type Model,
  type PreparedJob,
  type Row,
  type SeriesJob,
  type Study,
} from "@lob-papers/lob-study";
import { tradingFlaws, type Flaw, type Mode } from "./flaws.js";
import type { PanelPreparing } from "./preparation.js";
import type { PanelChoice } from "./series.js";
import type { BacktestSettings } from "./settings.js";
import type { MarketFacts, resample, ResampleSettings, TradeSettings, Trading } from "./tasks.js";

const TRADES_FILE = "trades.csv";

const code = (file: string, name: string): ReturnType<typeof codeIn> => codeIn(import.meta.url, `./${file}.js`, name);

export interface TradeOptions {
  /** By default those that it trades under. */
  tuningFlaws?: Flaw[];
  draws?: number;
  savesTrades?: boolean;
}

export class Desk {
  readonly study: Study<BacktestSettings>;
  /** The bars alone, which are all that trading needs, and far smaller than the order flow. */
  private readonly market: SeriesJob;
  private readonly series: SeriesJob;

  private constructor(study: Study<BacktestSettings>, market: SeriesJob, series: SeriesJob) {
    this.study = study;
    this.market = market;
    this.series = series;
  }

  static async open(study: Study<BacktestSettings>): Promise<Desk> {
    const { panelNames, panelDays, testFrom } = study.settings;
    const choice: PanelChoice = { names: unlessAll(panelNames), days: unlessAll(panelDays), testFrom };
    const market = await study.read(code("series", "readMarket"), choice);
    const series = market.result.levels ? await study.read(code("series", "readMarketWithFlows"), choice) : market;
    return new Desk(study, market, series);
  }

  get hasBooks(): boolean {
    return this.series !== this.market;
  }

  async train(training: Mode, models: Model[]): Promise<Contest> {
    return runContest(this.study, await this.prepare({ training, releasedFlows: false }), models);
  }

  /** Null for a model that did not run. `trades` is the path of their CSV, if it was asked for. */
  async trade(
    contest: Contest,
    row: Row,
    flaws: Flaw[],
    { tuningFlaws = flaws, draws = 0, savesTrades }: TradeOptions = {},
  ): Promise<(Trading & { trades: string }) | null> {
    if (row.runs.length === 0) return null;
    const { study } = this;
    const { capital, minHoldings, upCutoff, downCutoff } = study.settings;
    const ofTrading = (some: Flaw[]): Flaw[] => some.filter((flaw) => flaw in tradingFlaws);
    const scoredUnder = async (some: Flaw[]): Promise<Row["runs"]> =>
      some.includes("other-features") && this.hasBooks ? this.rescore(contest, row) : row.runs;
    const work = async (): Promise<Trading & { trades: string }> => {
      const [runs, tuningRuns] = await Promise.all([scoredUnder(flaws), scoredUnder(tuningFlaws)]);
      const { result, folder } = await study.runner.run<Trading>({
        label: `trade ${describeKeys(keysOf(row.model))}`,
        task: code("tasks", "trade"),
        settings: {
          seeds: runs.map(({ fit }) => Number(fit.keys.seed ?? 0)),
          rules: { capital, minHoldings, flaws: ofTrading(flaws) },
          tuningFlaws: ofTrading(tuningFlaws),
          paper: { up: upCutoff, down: downCutoff },
          draws,
          file: savesTrades ? TRADES_FILE : undefined,
        } satisfies TradeSettings,
        inputs: {
          market: this.market.key,
          dataset: contest.dataset.key,
          ...numbered("seed", runs),
          ...numbered("tuning", tuningRuns),
        },
        // It reads the dataset's index, and not its features.
        memory: 600 * this.market.result.rows,
      });
      return { ...result, trades: join(folder, TRADES_FILE) };
    };
    return (await study.surviving([work()]))[0] ?? null;
  }

  async describe(flaws: Flaw[]): Promise<MarketFacts> {
    const relevant = flaws.filter((flaw) => flaw === "benchmark-no-nights" || flaw === "unadjusted-holdings");
    const { result } = await this.study.runner.run<MarketFacts>({
      label: "hold every stock",
      task: code("tasks", "describeMarket"),
      settings: { flaws: relevant },
      inputs: { market: this.market.key },
    });
    return result;
  }

  async resample(settings: ResampleSettings): ReturnType<typeof resample> {
    const job = { label: "resample the days", task: code("tasks", "resample"), settings };
    return (await this.study.runner.run<Awaited<ReturnType<typeof resample>>>(job)).result;
  }

  private prepare(preparing: PanelPreparing): Promise<PreparedJob> {
    const keys = { training: preparing.training, ...(preparing.releasedFlows && { features: "released" }) };
    return this.study.prepare(this.series, code("preparation", "panelPreparation"), preparing, keys);
  }

  /** The same fits on the released backtest's features. */
  private async rescore({ dataset }: Contest, { runs }: Row): Promise<Row["runs"]> {
    const features = await this.prepare({ training: dataset.keys.training as Mode, releasedFlows: true });
    return Promise.all(
      runs.map(({ fit }) => this.study.score({ ...fit, model: { ...fit.model, auxiliary: true } }, dataset, features)),
    );
  }
}
