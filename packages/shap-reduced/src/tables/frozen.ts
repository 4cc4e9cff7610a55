// Do the equations travel? Nothing here is trimmed: nobody knows beforehand which trades will be extreme.
import { InputError } from "@lob-papers/lob-core";
import {
  frozenContest,
  readLater,
  rowNamed,
  runContest,
  type Cell,
  type Contest,
  type Figure,
  type Keys,
  type PreparedJob,
  type Row,
  type SeriesJob,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { auxiliary, linearModel, paperModels } from "../models.js";
import { targets, type Settings } from "../settings.js";
import { pairsOf, r2Cells } from "./cells.js";
import { mainContest } from "./main.js";
import {
  fittedOf,
  forEachStock,
  ifEnough,
  instrumentsOf,
  only,
  prepareRows,
  profileOf,
  stocksOf,
  warnOfSplits,
  type Stock,
} from "./stocks.js";

const REFITTED = auxiliary(linearModel("refitted-var"));
const PAIRS = [
  ["one-lag", "var"],
  ["one-lag", "refitted-var"],
] as const;

/** A row's fits, scored on another dataset. */
async function carried(study: Study<Settings>, row: Row, dataset: PreparedJob, keys?: Keys): Promise<Row> {
  const model = auxiliary({ ...row.model, keys });
  return { ...row, model, runs: await Promise.all(row.runs.map(({ fit }) => study.score({ ...fit, model }, dataset))) };
}

/** The frozen rows on a dataset's test half, beside a VAR that is fitted to its training half. */
async function againstRefit(study: Study<Settings>, dataset: PreparedJob, frozen: Promise<Row>[]): Promise<Contest> {
  const [contest, ...rows] = await Promise.all([runContest(study, dataset, [REFITTED]), ...frozen]);
  return { ...contest, rows: [...rows, ...contest.rows] };
}

/** Every trade of an instrument in its training scales. Those after its training half are the test samples. */
function unseenRows(
  study: Study<Settings>,
  { instrument, series, dataset }: Stock,
  check: string,
): Promise<PreparedJob | undefined> {
  const { scales, trainedUntil } = fittedOf(dataset);
  const settings = { lags: study.settings.lags, scales, trainedUntil };
  return ifEnough(
    study,
    `${instrument}'s untrimmed test period`,
    prepareRows(study, series, settings, { check, instrument }),
  );
}

async function halvesCells(study: Study<Settings>, stock: Stock): Promise<Cell[]> {
  const [{ rows }, dataset] = await Promise.all([mainContest(study, stock), unseenRows(study, stock, "halves")]);
  if (!dataset) return [];
  const contest = await againstRefit(
    study,
    dataset,
    rows.map((row) => carried(study, row, dataset)),
  );
  return r2Cells(study, contest, pairsOf(contest, PAIRS), "half");
}

async function laterCells(study: Study<Settings>, stock: Stock, later: SeriesJob): Promise<Cell[]> {
  const { instrument, dataset } = stock;
  const settings = { lags: study.settings.lags, scales: fittedOf(dataset).scales };
  const halved = await ifEnough(
    study,
    `${instrument}'s later period`,
    prepareRows(study, later, settings, { check: "later, second half", instrument }),
  );
  if (!halved) return [];
  const contest = await mainContest(study, stock);
  const contests = [
    frozenContest(study, contest, later, { keys: { check: "later" } }),
    againstRefit(
      study,
      halved,
      contest.rows.map((row) => carried(study, row, halved)),
    ),
  ];
  const cells = (await Promise.all(contests)).map((own) => r2Cells(study, own, pairsOf(own, PAIRS)));
  return (await Promise.all(cells)).flat();
}

/** By instrument. */
async function laterSeries(study: Study<Settings>, stocks: Stock[]): Promise<Map<string, SeriesJob>> {
  const held = await instrumentsOf(study, study.laterData!);
  const shared = stocks.filter(({ instrument }) => held.includes(instrument));
  if (shared.length === 0) {
    const names = stocks.map(({ instrument }) => instrument).join(", ");
    throw new InputError(
      `The later data holds none of the instruments that are fitted: ${names}. To score other instruments, name them with --data.`,
    );
  }
  const reading = stocks.map(async (stock): Promise<[string, SeriesJob][]> => {
    const { instrument, series, profile } = stock;
    const data = only(study.laterData!, instrument);
    if (!shared.includes(stock) || (await study.read(series.sampler, series.sampling, data, true)).result.rows === 0) {
      study.warn(`The later data holds no trades of ${instrument} within the hours that are used.`);
      return [];
    }
    const later = await readLater(study, series, data);
    warnOfSplits(study, instrument, [profile.days.at(-1)!, ...(await profileOf(study, later)).days]);
    return [[instrument, later]];
  });
  return new Map((await study.surviving(reading)).flat());
}

/** Every instrument's parameters on this one's test period. */
async function transferCells(study: Study<Settings>, stock: Stock, sources: Contest[]): Promise<Cell[]> {
  const dataset = await unseenRows(study, stock, "transfer");
  if (!dataset) return [];
  const frozen = sources.flatMap(({ rows, keys }) =>
    rows.map((row) => carried(study, row, dataset, { fittedOn: keys.instrument! })),
  );
  const contest = await againstRefit(study, dataset, frozen);
  const pairs = sources.flatMap(({ keys: { instrument: fittedOn } }) => {
    if (fittedOn === stock.instrument) return [];
    const rows = [
      ...contest.rows.filter(({ model }) => model.keys?.fittedOn === fittedOn),
      rowNamed(contest, REFITTED.name)!,
    ];
    return pairsOf({ ...contest, rows }, PAIRS).map((pair) => ({
      ...pair,
      keys: { model: "one-lag", fittedOn: fittedOn!, rival: pair.rival.model.name },
    }));
  });
  return r2Cells(study, contest, pairs);
}

function transferFigures(cells: Cell[]): Figure[] {
  const panels = targets.flatMap((target) => {
    const own = cells.filter(
      ({ keys, metric }) => metric === "r2" && keys.model === "one-lag" && keys.target === target,
    );
    const names = (key: string): string[] => own.map(({ keys }) => String(keys[key]));
    const layer = {
      mark: "heat" as const,
      name: "R²",
      x: names("instrument"),
      y: names("fittedOn"),
      value: own.map(({ value }) => value),
    };
    return own.length > 0
      ? [{ title: target, x: { label: "scored on" }, y: { label: "fitted on" }, layers: [layer] }]
      : [];
  });
  return panels.length > 0 ? [{ id: "transfer", title: "The one-lag equation's R² on other instruments", panels }] : [];
}

export async function frozenTable(study: Study<Settings>): Promise<TableContent> {
  const stocks = await stocksOf(study);
  const later = study.laterData && (await laterSeries(study, stocks));
  const inTime = (stock: Stock): Promise<Cell[]> => {
    const series = later?.get(stock.instrument);
    return series ? laterCells(study, stock, series) : later ? Promise.resolve([]) : halvesCells(study, stock);
  };
  const acrossStocks = async (): Promise<Cell[]> => {
    if (stocks.length < 2) return [];
    const models = paperModels(study.settings);
    const sources = await Promise.all(
      stocks.map(({ dataset }) => runContest(study, dataset, [models["one-lag"], models.var])),
    );
    return forEachStock(study, (stock) => transferCells(study, stock, sources));
  };
  const [periods, transfers] = await Promise.all([forEachStock(study, inTime), acrossStocks()]);
  return {
    cells: [...periods, ...transfers],
    figures: transferFigures(transfers),
    notes: [
      "Parameters and scales are frozen, and every trade is scored, without the trim. refitted-var alone is fitted afresh, to untrimmed trades of the scored instrument.",
      later
        ? "later is the whole later period. refitted-var needs its first half, so it meets the frozen models on the second."
        : "Without a later period, halves compares the two halves of the test period. That does not test whether the equations last.",
      stocks.length < 2
        ? "The transfer to other instruments needs two or more."
        : "transfer scores one instrument's parameters on another's test period, in the training scales of the one that is scored.",
    ],
  };
}
