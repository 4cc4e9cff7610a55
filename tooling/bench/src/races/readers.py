"""The peers of our readers, on one thread: readers.py WORK ENGINE FILE...

Each work returns its rows. Prints them, and the processor seconds that a pass takes after one to warm up.
"""
import json
import sys
import time
import zipfile

import numpy as np
import pandas as pd
import pyarrow
import pyarrow.csv

pyarrow.set_cpu_count(1)
pyarrow.set_io_thread_count(1)
work, engine, *paths = sys.argv[1:]


def table(file, columns=None, names=None):
    """`columns` are those to read, and `names` those of a file without a header."""
    if str(file).endswith(".parquet"):
        return pd.read_parquet(file, columns=columns, use_threads=False)
    if engine == "pandas":
        return pd.read_csv(file, usecols=columns, names=names)
    reading = pyarrow.csv.ReadOptions(use_threads=False, column_names=names)
    converting = pyarrow.csv.ConvertOptions(include_columns=columns)
    return pyarrow.csv.read_csv(file, reading, convert_options=converting).to_pandas(use_threads=False, date_as_object=False)


def sign(trades, quote_times, trade_times, mids):
    """Each trade against the last earlier mid."""
    return np.sign(trades - mids[np.searchsorted(quote_times, trade_times) - 1])


def parse():
    """Only to a frame: no book is built."""
    return sum(len(table(path)) for path in paths)


def lobster():
    """The messages and the books, each only to a frame."""
    def headerless(path):
        with open(path) as file:
            return table(path, names=[str(at) for at in range(file.readline().count(",") + 1)])

    messages, books = (headerless(path) for path in paths)
    assert len(messages) == len(books)
    return len(books)


def fi2010():
    """The 40 lines of books and the 5 of labels, turned to one row a sample. The other lines are not parsed."""
    books, labels = [], []
    for path in paths:
        if engine == "numpy":
            with open(path, "rb", buffering=2**22) as file:
                lines = np.loadtxt(line for at, line in enumerate(file) if not 40 <= at < 144)
        else:
            lines = pd.read_csv(path, sep=r"\s+", header=None, skiprows=range(40, 144), low_memory=False).to_numpy()
        books.append(lines[:40].T)
        labels.append(3 - lines[40:].astype(np.int8))
    return len(np.ascontiguousarray(np.concatenate(books)))


def lean():
    """Each day's best quotes, with a side of price 0 carried forward, and its trades signed against them."""
    def ticks(path, names):
        with zipfile.ZipFile(path) as archive, archive.open(archive.namelist()[0]) as file:
            return table(file, names=["time", *names, "exchange", "condition", "suspicious"])

    rows = 0
    for path in (path for path in paths if path.endswith("_quote.zip")):
        quotes = ticks(path, ["bid", "bid_size", "ask", "ask_size"])
        trades = ticks(path.replace("_quote.zip", "_trade.zip"), ["price", "size"])
        bid, ask = (quotes[[side, f"{side}_size"]].where(quotes[side] > 0).ffill() for side in ("bid", "ask"))
        sign(trades.price.to_numpy(), quotes.time, trades.time, (bid.bid + ask.ask).to_numpy() / 2)
        rows += len(quotes) + len(trades)
    return rows


def wide():
    """Times, and books as one array of [row, level, 4] whose order is checked. Trades without a side get one."""
    books, trades = (table(path) for path in sorted(paths, key=lambda path: "_trades" in path))
    book_times, trade_times = (pd.to_datetime(frame.iloc[:, 0], format="ISO8601").array.asi8 for frame in (books, trades))
    levels = sum(name.startswith("ask_price") for name in books)
    kinds = ["ask_price", "ask_volume", "bid_price", "bid_volume"]
    cells = books[[f"{kind}_{level + 1}" for level in range(levels) for kind in kinds]].to_numpy(np.float64)
    asks, bids = cells[:, 0::4], cells[:, 2::4]
    assert not ((np.diff(asks) <= 0).any() or (np.diff(bids) >= 0).any() or (cells < 0).any())
    assert (np.diff(book_times) > -1e9).all()
    if not any("side" in name for name in trades):
        sign(trades.price.to_numpy(), book_times, trade_times, (asks[:, 0] + bids[:, 0]) / 2)
    return len(np.ascontiguousarray(cells))


def panel():
    """The days of trading by stock and day, checked, with each day's adjustment and whether it met a 10% limit."""
    prices = ["open", "high", "low", "close"]
    if paths[0].endswith(".parquet"):
        name, day, others = "asset_id", "trade_day_id", ["adj_factor", "vwap_0930_0935"]
    else:
        name, day, others = "code", "date", ["preclose", "tradestatus", "isST"]
    bars = table(paths[0], [name, day, *prices, "volume", *others])
    if day == "date":
        bars[day] = pd.to_datetime(bars[day])
    bars[name] = bars[name].astype("category")
    bars = bars[(bars.volume > 0) & (bars.get("tradestatus", 1) != 0)].sort_values([name, day])
    assert not bars.duplicated([name, day]).any() and (bars[prices] > 0).all(axis=None) and (bars.high >= bars.low).all()
    before = bars.groupby(name)[["close", others[0]]].shift()
    bars["adjustment"] = before.close / bars.preclose if day == "date" else bars.adj_factor / before.adj_factor
    reference = before.close / bars.adjustment
    bars["limit_up"] = bars.open == (1.1 * reference).round(2)
    bars["limit_down"] = bars.close == (0.9 * reference).round(2)
    return len(bars)


read = {function.__name__: function for function in (parse, lobster, fi2010, lean, wide, panel)}[work]
rows, passes, began = read(), 0, time.process_time()
while time.process_time() - began < 1.5:
    read()
    passes += 1
print(json.dumps({"rows": rows, "seconds": (time.process_time() - began) / passes}))
