import { NO_LATER_DATA, type Claim, type ClaimContext, type Condition } from "@lob-papers/lob-study";
import { BASELINES, COLLAPSED, type Settings } from "./settings.js";

/** In weighted F1: the review's bar for the structure, and the usual one for "loses nothing". */
const [ONE_POINT, HALF_A_POINT] = [0.01, 0.005];
/** A model whose MCC lies within this of 0 has learnt nothing. */
const NO_SKILL = 0.05;

export function claims({ settings: { horizons }, hasLaterData }: ClaimContext<Settings>): Claim[] {
  const everyModel = ["tensorlob", ...BASELINES];
  const lead = (table: string, rival: string | string[], where: Condition["where"] = {}): Condition => ({
    table,
    metric: "weightedF1Margin",
    where: { model: "tensorlob", rival, horizon: horizons, ...where },
    above: 0,
  });
  const collapsed = { model: COLLAPSED, horizon: Math.min(...horizons) };
  return [
    {
      id: "leads",
      text: "TensorLOB has the best weighted F1 at each horizon.",
      models: everyModel,
      conditions: [lead("significance", BASELINES)],
    },
    {
      id: "leads-own-recipes",
      text: "TensorLOB still leads when the baselines are trained by their own recipes.",
      models: everyModel,
      conditions: [lead("own-recipes", BASELINES)],
    },
    {
      id: "precision",
      text: "TensorLOB has the best weighted precision at horizons 10, 20 and 100.",
      models: everyModel,
      conditions: [
        { ...lead("significance", BASELINES, { horizon: [10, 20, 100] }), metric: "weightedPrecisionMargin" },
      ],
    },
    {
      id: "stable-seeds",
      text: "TensorLOB's seeds agree more closely than the baselines' do.",
      models: everyModel.filter((name) => name !== "xgboost"),
      conditions: [{ table: "significance", metric: "logSeedSdRatio", where: { model: "tensorlob" }, below: 0 }],
    },
    {
      id: "structure",
      text: "Keeping the book's axes apart is what does the work.",
      models: ["tensorlob", "dense-projections", "matched-dense", "shuffled-axes"],
      conditions: [
        { ...lead("ablations", "dense-projections"), above: ONE_POINT },
        { ...lead("ablations", "matched-dense", { model: "tensorlob-tuned" }), supportOnly: true },
        { ...lead("ablations", "shuffled-axes"), supportOnly: true },
      ],
    },
    {
      id: "cp-classifier",
      text: "The CP classifier loses nothing against a dense one.",
      models: ["tensorlob", "dense-classifier"],
      conditions: [{ ...lead("ablations", "dense-classifier"), above: -HALF_A_POINT }],
    },
    {
      id: "recipe-collapse",
      text: "The six baselines that collapse do so because of the shared recipe.",
      models: COLLAPSED,
      conditions: [
        { table: "own-recipes", metric: "mccMargin", where: collapsed, above: 0 },
        { table: "main", metric: "mcc", where: collapsed, below: NO_SKILL, supportOnly: true },
      ],
    },
    {
      id: "survives-spread",
      text: "TensorLOB's edge survives the spread, at some horizon.",
      models: ["tensorlob"],
      conditions: [
        { table: "costs", metric: "netBps", where: { model: "tensorlob", horizon: horizons }, above: 0, rule: "any" },
      ],
    },
    {
      id: "survives-later",
      text: "Frozen, TensorLOB still leads on later days, and still knows the direction.",
      models: everyModel,
      untestable: hasLaterData ? undefined : NO_LATER_DATA,
      conditions: [
        lead("decay", BASELINES, hasLaterData ? { period: "later" } : { half: "second" }),
        {
          table: "decay",
          metric: "signAccuracy",
          where: {
            model: "tensorlob",
            horizon: horizons,
            ...(hasLaterData ? { period: "later" } : { half: "second" }),
          },
          above: 0.5,
        },
      ],
    },
  ];
}
