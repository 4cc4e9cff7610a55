import { describeData } from "@lob-papers/lob-core";
import {
  hasRun,
  skipped,
  type Cell,
  type Contest,
  type Row,
  type Study,
  type TableContent,
  type TableDefinition,
} from "@lob-papers/lob-study";
import { FEISHU, modelsFor } from "../models.js";
import { cutoffKinds, type Calibration } from "./cutoffs.js";
import { Desk } from "./desk.js";
import { flawCells } from "./flaw-cells.js";
import { flawsOf, modes, type Mode } from "./flaws.js";
import {
  descriptiveCell,
  EQUAL_WEIGHT,
  leagueCells,
  RANDOM,
  tradingFlags,
  type League,
  type Portfolio,
} from "./league.js";
import { figuresOf, metricStyles, notesOf } from "./presentation.js";
import { LEAD } from "./published.js";
import type { BacktestSettings } from "./settings.js";
import type { Trading } from "./tasks.js";

const RANDOM_DRAWS = 20;

type Traded = { row: Row; trading: (Trading & { trades: string }) | null };

async function playMode(
  desk: Desk,
  contest: Contest,
  lead: Row | undefined,
  mode: Mode,
): Promise<[League[], Traded[]]> {
  const trainedAs = desk.study.settings.mode;
  const trade = async (row: Row): Promise<Traded> => {
    const options = { draws: row === lead ? RANDOM_DRAWS : 0, savesTrades: mode === trainedAs };
    return { row, trading: await desk.trade(contest, row, flawsOf(mode), options) };
  };
  const [traded, { equalWeight }] = await Promise.all([
    Promise.all(contest.rows.map(trade)),
    desk.describe(flawsOf(mode)),
  ]);
  const training = mode === trainedAs ? [] : [`trained ${trainedAs}`];
  const leading = traded.find(({ row, trading }) => row === lead && trading);
  const leagues = cutoffKinds.map((cutoffs): League => {
    const models = traded.map(({ row, trading }): Portfolio => ({
      name: row.model.name,
      outcomes: trading?.[cutoffs].outcomes ?? [],
      flags: [...row.flags, ...training, ...(trading || row.runs.length === 0 ? [] : ["failed"])],
      limits: row.limits,
    }));
    const yardsticks: Portfolio[] = [{ name: EQUAL_WEIGHT, outcomes: [equalWeight], flags: [], limits: [] }];
    if (leading) yardsticks.push({ name: RANDOM, outcomes: leading.trading![cutoffs].random, flags: [], limits: [] });
    return { mode, cutoffs, portfolios: [...models, ...yardsticks], lead: leading && models[traded.indexOf(leading)] };
  });
  return [leagues, traded];
}

function calibrationCells(traded: Traded[]): Cell[] {
  return cutoffKinds.flatMap((cutoffs) =>
    traded.flatMap(({ row, trading }) => {
      if (!trading) return [];
      const { calibrations, outcomes } = trading[cutoffs];
      const more = { flags: tradingFlags(outcomes), limits: row.limits };
      return (Object.keys(calibrations[0]!) as (keyof Calibration)[]).map((metric) => {
        const values = calibrations.map((calibration) => calibration[metric]);
        return descriptiveCell({ cutoffs, model: row.model.name }, metric, values, more);
      });
    }),
  );
}

async function make(study: Study<BacktestSettings>): Promise<TableContent> {
  const { settings, data } = study;
  if (!("simulation" in data) && (await describeData(data)).kind !== "panel")
    return skipped("This table needs a daily panel of stocks, such as Feishu's files or BaoStock's daily bars.");
  const desk = await Desk.open(study);
  const contest = await desk.train(settings.mode, modelsFor(settings, FEISHU));
  const ran = contest.rows.filter(hasRun);
  const lead = ran.find(({ model }) => model.name === LEAD) ?? ran[0];

  const inOrder = [settings.mode, ...modes.filter((mode) => mode !== settings.mode)];
  const [played, flawsAdded, market] = await Promise.all([
    Promise.all(inOrder.map((mode) => playMode(desk, contest, lead, mode))),
    lead ? flawCells(desk, contest, lead) : [],
    desk.describe([]),
  ]);
  const [leagues, traded] = [played.flatMap(([own]) => own), played[0]![1]];
  const cells = await Promise.all(leagues.map((league) => leagueCells(desk, league)));
  return {
    cells: [
      ...cells.flatMap(({ results }) => results),
      ...cells.flatMap(({ margins }) => margins),
      ...flawsAdded,
      ...calibrationCells(traded),
    ],
    metrics: metricStyles,
    notes: notesOf(settings, market, contest.dataset, lead?.model.name),
    figures: figuresOf(leagues, market),
    files: traded.flatMap(({ row, trading }) =>
      trading ? { name: `trades-${row.model.name}.csv`, path: trading.trades } : [],
    ),
  };
}

export const backtestTable: TableDefinition<BacktestSettings> = { title: "A-share backtest", make };
