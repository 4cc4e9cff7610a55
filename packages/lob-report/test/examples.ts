// Made-up results with the shapes that the papers give.
export const cell = (keys, metric, value, more = {}) => ({
  keys,
  metric,
  value,
  low: null,
  high: null,
  seeds: [value],
  sd: null,
  published: null,
  ...more,
});

export const table = (id, cells, more = {}) => ({ id, title: `The ${id} table`, cells, notes: [], ...more });

export const results = (more = {}) => ({
  formatVersion: 1,
  paper: "toy",
  preset: "paper",
  engine: "compiled",
  data: { kind: "simulated", files: [] },
  settings: {},
  tables: [],
  claims: [],
  jobs: [],
  failures: [],
  warnings: [],
  ...more,
});

const claim = (id, text, verdict, more = {}) => ({
  id,
  text,
  value: 0.0123,
  low: -0.0041,
  high: 0.0287,
  verdict,
  rule: "The margin over the best rival is above 0 at all 4 horizons, after Holm's correction.",
  reason: "2 of 4 cells hold, and 2 are undecided.",
  tables: ["significance"],
  modifiedProtocol: false,
  ...more,
});

const MODELS =
  "tensorlob deeplob deeplob-seq deeplob-att linear-svm mlp lstm b-tabl c-tabl bin-c-tabl xgboost majority random known-move volatility-only queue-imbalance".split(
    " ",
  );
const HORIZONS = [10, 20, 50, 100];
const METRICS = ["accuracy", "weightedPrecision", "weightedF1", "macroF1", "mcc", "signAccuracy"];
const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const wobble = (at) => Math.sin(at * 12.9898) / 50;
const around = (value, half = 0.02) => ({
  low: value - half,
  high: value + half,
  seeds: [value - half / 2, value, value + half / 2],
  sd: half / 2,
});
const band = (name, mark, x, y, half) => ({
  mark,
  name,
  x,
  y,
  low: y.map((v) => v - half),
  high: y.map((v) => v + half),
});
const panel = (x, y, layers, more = {}) => ({ x: { label: x }, y: { label: y }, layers, ...more });

function figures() {
  const [deciles, lags, bins] = [
    upTo(10).map((at) => at + 1),
    upTo(20).map((at) => at + 1),
    upTo(9).map((at) => at - 4),
  ];
  const square = (names, value) => ({
    mark: "heat",
    name: "R²",
    x: names.flatMap(() => names.map(String)),
    y: names.flatMap((name) => names.map(() => String(name))),
    value: names.flatMap((a, row) => names.map((b, column) => value(a, b, row, column))),
  });
  const lines = (k) =>
    MODELS.slice(0, 4).map((name, m) =>
      band(
        name,
        "line",
        deciles,
        deciles.map((d) => 0.5 + d / (50 + 20 * m) + wobble(d + k + m)),
        0.02,
      ),
    );
  const bars = MODELS.slice(0, 11);
  return [
    {
      id: "deciles",
      title: "F1 by decile",
      caption: "Bands are 95% intervals.",
      panels: HORIZONS.map((k) => panel("decile", "macro F1", lines(k), { title: `horizon ${k}` })),
    },
    {
      id: "bars",
      title: "Gross and net",
      panels: [
        panel("model", "basis points", [
          band(
            "gross",
            "bar",
            bars,
            bars.map((_, m) => 0.5 + 20 * wobble(m)),
            0.2,
          ),
          band(
            "net",
            "bar",
            bars,
            bars.map((_, m) => 20 * wobble(m) - 1),
            0.2,
          ),
        ]),
      ],
    },
    {
      id: "lags",
      title: "Attribution by lag",
      panels: [
        {
          x: { label: "lag", scale: "log" },
          y: { label: "share", scale: "log" },
          layers: [
            { mark: "dot", name: "network", x: lags, y: lags.map((lag) => (lag === 7 ? 0 : 0.5 / lag ** 2)) },
            { mark: "rule", name: "noise", axis: "y", at: 0.002 },
          ],
        },
      ],
    },
    {
      id: "surfaces",
      title: "Binned surfaces",
      panels: ["data", "network", "VAR"].map((title, m) =>
        panel("volume", "return", [square(bins, (a, b) => Math.tanh(a / 2) * (m + b) * 1e-4)], { title }),
      ),
    },
    {
      id: "transfer",
      title: "Transfer",
      panels: [
        panel("scored on", "fitted on", [
          square(["AAPL", "GOOG", "BAC", "IBM"], (a, b, row, column) =>
            a === b ? 0.2 : 0.1 + wobble(row + 4 * column),
          ),
        ]),
      ],
    },
  ];
}

/** As large as a paper's: 16 models, 4 horizons, 6 metrics, and a job for each of 3 seeds. */
export function wholeStudy(more = {}) {
  const grid = HORIZONS.flatMap((horizon) => MODELS.map((model, m) => ({ keys: { model, horizon }, m })));
  const main = grid.flatMap(({ keys, m }) =>
    METRICS.map((metric, at) => {
      const value = 0.8 - m / 40 + wobble(at + keys.horizon);
      if (keys.model === "xgboost")
        return cell(keys, metric, null, { seeds: [], flags: ["XGBoost is not installed: apt install libxgboost0"] });
      const flags = { mlp: ["collapsed"], lstm: ["still improving"] }[keys.model];
      return cell(keys, metric, value, { ...around(value), published: m < 11 && at < 3 ? value + 0.05 : null, flags });
    }),
  );
  const uncertainty = {
    standardError: 0.01,
    degreesOfFreedom: 20,
    blocks: 139,
    blockLength: 100,
    effectiveSamples: 4210.4,
  };
  const margins = grid
    .filter(({ m }) => m > 0 && m < 5)
    .flatMap(({ keys, m }) => [
      cell(keys, "margin", m / 80, {
        ...around(m / 80),
        p: 0.2 / m ** 5,
        pHolm: 0.6 / m ** 5,
        uncertainty,
        limits: m === 4 ? ["only 12 blocks"] : undefined,
      }),
      cell(keys, "inSet", Number(m === 1)),
    ]);
  const metrics = {
    margin: { label: "margin in weighted F1" },
    inSet: { label: "in the confidence set", format: "yes-no" },
    wins: { label: "wins", format: "count" },
  };
  const jobs = grid.flatMap(({ keys, m }) =>
    [7, 42, 123].map((seed) => ({
      keys: { ...keys, seed },
      cached: false,
      model: `models/${keys.model}-${keys.horizon}-${seed}`,
      parameters: 17_161,
      trainSamples: 812_000,
      trainSeconds: 101.2,
      confusion: [
        {
          output: "k",
          classes: ["down", "flat", "up"],
          counts: [
            [900, 300, 100],
            [400, 5000, 380],
            [90, 310, 880],
          ],
        },
      ],
      ...(m < 10 && {
        bestEpoch: 44,
        epochs: upTo(50).map((at) => ({
          rate: 1e-3,
          trainLoss: 0.6 + keys.horizon / 500 + 1 / (at + 2),
          validation: 0.8 - keys.horizon / 500 - 0.4 / (at + 2) + wobble(at * seed) / 3,
        })),
      }),
    })),
  );
  return results({
    title: "Toy: a made-up study of the size of a real one",
    source: "no paper",
    command: ["toy", "--preset", "paper"],
    settings: { models: MODELS, horizons: HORIZONS, seeds: [7, 42, 123], epochs: 50, learningRate: 0.001 },
    versions: { "lob-papers": "0.1.0", node: "20.20.2" },
    departures: ["No window crosses from one day to the next."],
    warnings: ["mlp, horizon 10 calls every test window flat."],
    tables: [
      table("main", main, { notes: ["139,488 test windows; φ ≈ 0.5 ± 0.1 and R² ≥ 0."] }),
      table("significance", [...margins, cell({ rival: "any" }, "wins", 3)], { metrics, figures: figures() }),
      table("backtest", [], { skipped: "It needs a daily panel." }),
    ],
    claims: [
      claim("leads", "The model leads at each horizon.", "inconclusive"),
      claim("structure", "The structure does the work.", "supported", { low: 0.011, modifiedProtocol: true }),
      claim("spread", "The edge survives the spread.", "contradicted", { value: -1.2, low: -1.5, high: -0.9 }),
      claim("later", "It survives later days.", "not-tested", {
        value: null,
        low: null,
        high: null,
        reason: "No later period was given.",
      }),
    ],
    jobs,
    ...more,
  });
}

export const AWKWARD_NAMES = [
  `</td></svg></title><script>document.title="ran"</script><img src=x onerror=alert(1)>`,
  `" onmouseover="alert(1)" x='&amp;`,
  String.raw`\end{longtable}\input{nowhere} 50% #1 a_b^c ~ $x$ & {`,
  "[x] *y* `z` | [a](b) <!--",
  "=1+1",
  "-2+3;=4",
  "../../up",
  "__proto__",
  "\u001b[2Jtwo\r\nlines\u202e\u0000",
  "浦发银行 é ą 😀",
];

/** Results in which every text is `name`. */
export function namedResults(name) {
  const layers = [
    { mark: "bar", name, x: [name], y: [1] },
    { mark: "rule", name, axis: "y", at: 0.5 },
  ];
  const heat = [{ mark: "heat", name, x: [name], y: [name], value: [1] }];
  const figure = {
    id: name,
    title: name,
    caption: name,
    panels: [layers, heat].map((own) => panel(name, name, own, { title: name })),
  };
  const keys = { [name]: name, model: name };
  const cells = [cell(keys, name, -0.5, { flags: [name], limits: [name], published: 1 })];
  const own = { title: name, notes: [name], files: [name], figures: [figure] };
  const epochs = [{ rate: 1, trainLoss: 1, validation: 1 }];
  const confusion = [{ output: name, classes: [name], counts: [[1]] }];
  return results({
    paper: name,
    source: name,
    preset: name,
    data: {
      kind: "other",
      files: [{ path: name, sha256: name }],
      selection: { instruments: [name] },
      reading: { name },
    },
    settings: { [name]: name },
    command: [name],
    departures: [name],
    pending: [name],
    warnings: [name],
    failures: [name],
    tables: [table(name, cells, own), table(name, [], { skipped: name })],
    claims: [claim(name, name, "supported", { rule: name, reason: name, tables: [name] })],
    jobs: [
      {
        keys,
        cached: true,
        model: name,
        predictions: [name],
        parameters: 1,
        trainSamples: 1,
        trainSeconds: 1,
        epochs,
        confusion,
      },
    ],
  });
}
