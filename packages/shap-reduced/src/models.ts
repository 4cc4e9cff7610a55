import { codeIn, withRecipeChanges, type Model, type PaperModels } from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import type { LinearOptions, ReducedOptions } from "./learners.js";
import type { NetworkOptions } from "./network.js";
import { modelNames, targets, type Settings } from "./settings.js";
import type { Fitted } from "./trades/preparation.js";

const RECIPE: Recipe = { optimiser: "adam", learningRate: 1e-3, batchSize: 256, epochs: 100 };

export const sampler = codeIn(import.meta.url, "./trades/series.js", "readTrades");
export const preparation = codeIn(import.meta.url, "./trades/preparation.js", "tradePreparation");

const learners = {
  linear: codeIn(import.meta.url, "./learners.js", "linear"),
  reduced: codeIn(import.meta.url, "./learners.js", "reduced"),
  network: codeIn(import.meta.url, "./network.js", "network"),
};

export function linearModel(name: string, options: LinearOptions = {}): Model {
  return { name, learner: learners.linear, options, seeded: false };
}

export function reducedModel(name: string, options: ReducedOptions): Model {
  return { name, learner: learners.reduced, options, seeded: false };
}

/** A variation, whose weights and forecasts stay out of the results. */
export const auxiliary = (model: Model): Model => ({ ...model, auxiliary: true });

export const signLinear = auxiliary(linearModel("sign-linear", { lags: 1, signs: true }));

/** `own` shortens a model's window, and keeps the validation samples out of its fit. */
export function paperModels(
  settings: Settings,
  own: { lags?: number; holdOut?: boolean } = {},
): Record<(typeof modelNames)[number], Model> {
  const { patience, scaling, reversal } = settings;
  const stopping = patience === "off" ? {} : { keepBest: "mse" as const, patience };
  const recipe = withRecipeChanges({ ...RECIPE, ...stopping }, settings);
  const freeB = reversal === "free";
  return {
    var: linearModel("var", own),
    network: {
      name: "network",
      learner: learners.network,
      options: { recipe, lags: own.lags, centred: scaling === "centred" } satisfies NetworkOptions,
      seeded: true,
      usesEngine: true,
    },
    "one-lag": reducedModel("one-lag", { ...own, lags: 1, freeB }),
    "multi-lag": reducedModel("multi-lag", { ...own, freeB }),
  };
}

/** Those that `settings.models` names. */
export function chosenModels(...given: Parameters<typeof paperModels>): Model[] {
  return Object.values(paperModels(...given)).filter(({ name }) => given[0].models.includes(name));
}

const SAVED = new Map([
  ["var", learners.linear],
  ["network", learners.network],
  ["one-lag", learners.reduced],
  ["multi-lag", learners.reduced],
]);

export const savedModels: PaperModels = {
  classifiers: [],
  learnerOf: (model) => SAVED.get(model),
  inputsOf: (fitted: Fitted) => ({
    names: [...targets],
    instruments: [fitted.instrument],
    feed: { sampler, sampling: fitted.sampling, signalDelay: 1 },
    preparation,
    fitted,
  }),
};
