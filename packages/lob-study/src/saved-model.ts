// model.json, and the way from the names in it back to code.
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError, type Learner } from "@lob-papers/lob-core";
import { z } from "zod";
import type { CodeRef } from "./jobs/job.js";
import type { ModelInputs } from "./paper-models.js";
import type { Paper } from "./paper.js";
import { rules } from "./rules.js";

const FORMAT_VERSION = 1;

const schema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  paper: z.string(),
  model: z.string(),
  options: z.unknown().optional(),
  shape: z.object({
    window: z.int().min(1).max(100_000),
    featureCount: z.int().min(1).max(100_000),
    outputNames: z.array(z.string()).min(1),
    /** In the order of a forecast's probabilities. */
    classes: z.array(z.string()).min(2).readonly().nullable(),
  }),
  /** The names of a row's features, for people and other programs. */
  features: z.array(z.string()).optional(),
  /** What the paper's preparation fitted: scalers, bands and sampling. */
  preparation: z.unknown(),
});

/** model.json: with the learner's own files beside it, all that is needed to forecast from raw rows. */
export type SavedModel = z.output<typeof schema>;

export type ModelOwner = Pick<Paper, "id" | "models">;

/** For a reference that a paper's own code gave. Never call it with one that a file holds. */
export async function importCode<Code>({ module, export: name }: CodeRef): Promise<Code> {
  return ((await import(module)) as Record<string, Code>)[name]!;
}

async function readSavedModel(path: string): Promise<SavedModel> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code!))
      throw new InputError(`${path} cannot be read: ${(error as Error).message}`);
    throw new InputError(`${dirname(path)} holds no model.json. Name one of the folders under a run's models/.`);
  }
  const { formatVersion } = Object(json) as { formatVersion?: unknown };
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION)
    throw new InputError(`${path} has format version ${formatVersion}, which needs a newer lob-papers.`);
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path: field, message }] = parsed.error.issues as [z.core.$ZodIssue];
  throw new InputError(`${path} is no saved model. ${field.join(".") || "The file"}: ${message}.`);
}

function codeOf(
  { paper, model, preparation }: SavedModel,
  papers: ModelOwner[],
): { learner: CodeRef; inputs: ModelInputs } {
  if (rules.some(({ name }) => name === model))
    throw new InputError(
      `${model} is a rule that learns nothing. It is a yardstick for tables, and cannot be deployed.`,
    );
  const owner = papers.find(({ id }) => id === paper);
  if (!owner) {
    throw new InputError(
      `The model is of the paper ${JSON.stringify(paper)}, which is none of ${papers.map(({ id }) => id).join(", ")}. Name a paper of your own with --paper ./its-folder.`,
    );
  }
  if (!owner.models)
    throw new InputError(`The paper ${paper} does not say how to open its models: it has no \`models\`.`);
  const learner = owner.models.learnerOf(model);
  if (!learner) {
    throw new InputError(
      `${paper} has no model ${JSON.stringify(model)}. If it comes from a paper of your own, name that with --paper ./its-folder.`,
    );
  }
  return { learner, inputs: owner.models.inputsOf(preparation, model) };
}

export interface LoadedModel {
  saved: SavedModel;
  inputs: ModelInputs;
  learner: Learner;
  weights: unknown;
}

/** `path` is the model's folder or its model.json. The file only names a paper and a model among `papers`. */
export async function loadModel(path: string, papers: ModelOwner[]): Promise<LoadedModel> {
  const folder = basename(path) === "model.json" ? dirname(path) : path;
  const saved = await readSavedModel(join(folder, "model.json"));
  try {
    const { learner: code, inputs } = codeOf(saved, papers);
    const learner = (await importCode<(options: unknown) => Learner>(code))(saved.options);
    return { saved, inputs, learner, weights: await learner.load(folder) };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof SyntaxError || error instanceof RangeError)) throw error;
    throw new InputError(`The model in ${folder} is damaged: ${error.message}`, { cause: error });
  }
}

/** A paper that names too few leaves the rest numbered. */
export function featureNames({ names }: Pick<ModelInputs, "names">, count: number): string[] {
  return Array.from({ length: count }, (_, column) => names[column] ?? `feature_${column + 1}`);
}
