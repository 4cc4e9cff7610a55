// Tables as people save them: wide tables of books, and panels of daily bars.
import { join } from "node:path";
import { findData, readBookSeries, readPanel } from "@lob-papers/lob-core";
import { onRealFile, replicate, type Bench, type Entrants, type Race } from "../race.js";
import { againstPython, CSV_ENGINES } from "../reading.js";

const enginesFor = (path: string): string[] => (path.endsWith(".parquet") ? ["pyarrow"] : CSV_ENGINES);

/** Books and the trades beside them. Every book is kept, to its full depth. */
async function wide(path: string, bench: Bench): Promise<Entrants> {
  const { source } = await findData([path]);
  const read = async (): Promise<number> => (await readBookSeries(source, { eventsPerRow: 1, levels: Infinity })).rows;
  const paths = source.entries.map((entry) => entry.path);
  return againstPython(bench, read, { work: "wide", engines: enginesFor(path), paths });
}

function converted(ending: string): Race {
  const day = "lobster/LOBSTER_SampleFile_GOOG_2012-06-21_10.zip";
  return onRealFile(`read-wide-${ending}`, "books a second", day, (zip, bench) => {
    const path = join(bench.folder, `GOOG.${ending}`);
    replicate(["data", "convert", zip, "--levels", "10", "--out", path]);
    return wide(path, bench);
  });
}

async function panel(path: string, bench: Bench): Promise<Entrants> {
  const { source } = await findData([path]);
  const read = async (): Promise<number> => (await readPanel(source)).rows;
  return againstPython(bench, read, { work: "panel", engines: enginesFor(path), paths: [path] });
}

export const races: Race[] = [
  converted("csv"),
  converted("parquet"),
  onRealFile("read-wide-bitstamp", "books a second", "bitstamp/BTCUSD_orderbook.csv.gz", wide),
  onRealFile("read-panel-csv", "bars a second", "a-shares/csi300_daily.csv.gz", panel),
  onRealFile("read-panel-parquet", "bars a second", "a-shares/feishu_daily_sample.parquet", panel),
];
