// How a paper offers its models by name: to `compare`, and to whatever opens one that was saved.
import type { EventSampling, FittedBooks, GridSampling } from "@lob-papers/lob-core";
import { usualBookPreparation } from "./books.js";
import type { CodeRef } from "./jobs/job.js";
import type { ModelSpec } from "./model-spec.js";

/** What a fitted preparation gives, and what it must be given. */
export interface FeatureFacts {
  /** Of a row's features, in order. */
  names: string[];
  /** How many earlier rows of its segment a row's features read. None by default. */
  history?: number;
  /** Those that it has scalers for. Without this, it reads any instrument. */
  instruments?: string[];
}

/** A way from rows of books, with the trades since the row before, to a model's inputs. */
export interface Features {
  /** For a table's note, such as "z-scored books". */
  title: string;
  /** Names a `Preparation`. Only its `fit` and `apply` are used, so its labels and splits do not matter. */
  preparation: CodeRef;
  /** For its `fit`. */
  settings: object;
  /** Whether it needs real prices and times, which FI-2010 lacks. */
  needsRawData?: boolean;
  describe(fitted: unknown): FeatureFacts;
}

/** A model of the three moves. Its features are z-scored books unless it names others. */
export interface Classifier extends ModelSpec {
  features?: Features;
}

/** How files become the rows that a preparation reads. */
export type Feed =
  /** Books, which can also be sampled one update at a time. */
  | { books: EventSampling | GridSampling }
  /** As for `study.read`. A window's inputs are all known `signalDelay` rows after its last. */
  | { sampler: CodeRef; sampling: unknown; signalDelay?: number }
  /** Why they cannot, to follow "This model cannot score files:". */
  | { refusal: string };

export interface ModelInputs extends FeatureFacts {
  feed: Feed;
  /** Names a `Preparation`, whose `apply` is handed `fitted`. */
  preparation: CodeRef;
  fitted: unknown;
}

/** A saved model names only its paper and itself. Its code is looked up here, so a file can never choose what runs. */
export interface PaperModels {
  /** What `compare` may rank. It runs the first by default. */
  classifiers: Classifier[];
  /** Undefined for a name that the paper does not have. */
  learnerOf(model: string): CodeRef | undefined;
  /** `fitted` is what the model's preparation fitted. */
  inputsOf(fitted: unknown, model: string): ModelInputs;
}

const BOOK_CELLS = ["ask_price", "ask_volume", "bid_price", "bid_volume"];

/** FI-2010 names none, so they go by their line in its files. */
const handMadeNames = (): string[] => Array.from({ length: 104 }, (_, index) => `fi2010_line_${41 + index}`);

export const bookFeatures: Features = {
  title: "z-scored books",
  preparation: usualBookPreparation,
  settings: {},
  describe: ({ levels, instruments, allFeatures }: FittedBooks) => ({
    names: [
      ...Array.from({ length: levels }, (_, level) => BOOK_CELLS.map((cell) => `${cell}_${level + 1}`)).flat(),
      ...(allFeatures ? handMadeNames() : []),
    ],
    instruments: instruments?.map(({ instrument }) => instrument),
  }),
};

/** For any preparation that `bookPreparationWith` made: they differ in their labels alone. */
export function bookInputs(fitted: FittedBooks): ModelInputs {
  const { eventsPerRow, levels, allFeatures } = fitted;
  const feed = { books: { eventsPerRow, levels, ...(allFeatures && { allFeatures }) } };
  return { ...bookFeatures.describe(fitted), feed, preparation: usualBookPreparation, fitted };
}

/** The models of a paper that trains on `bookDataset`s: its own, and the rivals that its tables also save. */
export function bookModels(own: ModelSpec[], rivals: ModelSpec[] = []): PaperModels {
  return {
    classifiers: own,
    learnerOf: (model) => [...own, ...rivals].find(({ name }) => name === model)?.learner,
    inputsOf: bookInputs,
  };
}
