import type { Results } from "@lob-papers/lob-study";
import { z } from "zod";
import { oneLine } from "./text.js";

const FORMAT_VERSION = 1;

function resultsSchema(): z.ZodType<Results> {
  const [text, texts] = [z.string(), z.array(z.string())];
  const maybe = z.number().nullable();
  // JSON holds NaN and infinity as null.
  const measured = maybe.transform((value) => value ?? Number.NaN);
  const keys = z.record(text, z.union([text, z.number()]));
  const column = z.array(maybe);
  const estimate = { value: maybe, low: maybe, high: maybe };

  const axis = z.object({ label: text, scale: z.enum(["linear", "log"]).optional() });
  const layer = z.discriminatedUnion("mark", [
    z.object({
      mark: z.enum(["line", "dot", "bar"]),
      name: text,
      x: z.union([z.array(measured), texts]),
      y: column,
      low: column.optional(),
      high: column.optional(),
    }),
    z.object({ mark: z.literal("heat"), name: text, x: texts, y: texts, value: column }),
    z.object({ mark: z.literal("rule"), name: text, axis: z.enum(["x", "y"]), at: measured }),
  ]);
  const panel = z.object({ title: text.optional(), x: axis, y: axis, layers: z.array(layer) });

  const cell = z.object({
    keys,
    metric: text,
    ...estimate,
    seeds: column,
    sd: maybe,
    published: maybe,
    uncertainty: z
      .object({
        standardError: measured,
        degreesOfFreedom: measured,
        blocks: measured,
        blockLength: measured,
        effectiveSamples: maybe,
      })
      .optional(),
    p: measured.optional(),
    pHolm: measured.optional(),
    flags: texts.optional(),
    limits: texts.optional(),
  });
  const style = z.object({
    label: text,
    format: z.enum(["decimal", "percent", "count", "significant", "yes-no"]).optional(),
    digits: z.int().min(0).max(20).optional(),
  });
  const table = z.object({
    id: text,
    title: text,
    cells: z.array(cell),
    notes: texts,
    metrics: z.record(text, style).optional(),
    figures: z.array(z.object({ id: text, title: text, caption: text.optional(), panels: z.array(panel) })).optional(),
    files: texts.optional(),
    skipped: text.optional(),
  });
  const claim = z.object({
    id: text,
    text,
    ...estimate,
    verdict: z.enum(["supported", "contradicted", "inconclusive", "not-tested"]),
    rule: text,
    reason: text,
    tables: texts,
    modifiedProtocol: z.boolean(),
  });
  const job = z.object({
    keys,
    cached: z.boolean(),
    model: text,
    predictions: texts.optional(),
    confusion: z.array(z.object({ output: text, classes: texts, counts: z.array(z.array(z.number())) })).optional(),
    parameters: measured,
    trainSamples: measured,
    trainSeconds: measured,
    epochs: z.array(z.object({ rate: measured, trainLoss: measured, validation: measured })).optional(),
    bestEpoch: z.number().optional(),
  });
  const files = z.array(z.object({ path: text, sha256: text }));
  const data = z.object({
    kind: z.enum(["paper", "other", "simulated"]),
    files,
    format: text.optional(),
    selection: z.object({ instruments: texts.optional(), from: text.optional(), to: text.optional() }).optional(),
    reading: z.record(text, z.union([text, z.number(), z.boolean()])).optional(),
    // Only ever printed.
    simulation: z.custom<Results["data"]["simulation"]>((value) => z.object({}).safeParse(value).success).optional(),
  });
  return z.object({
    formatVersion: z.literal(FORMAT_VERSION),
    paper: text,
    title: text.optional(),
    source: text.optional(),
    preset: text,
    engine: text,
    device: text.optional(),
    data,
    laterData: data.optional(),
    otherFiles: files.optional(),
    settings: z.record(text, z.unknown()),
    command: texts.optional(),
    versions: z.record(text, text).optional(),
    departures: texts.optional(),
    pending: texts.optional(),
    tables: z.array(table),
    claims: z.array(claim),
    jobs: z.array(job),
    failures: texts,
    warnings: texts,
  });
}

/** The results that `json` holds, or what is wrong with it, worded to follow the file's name. */
export function parseResults(json: string): { results: Results } | { problem: string } {
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch (error) {
    return { problem: `is not whole JSON in UTF-8: ${oneLine((error as Error).message)}` };
  }
  const version = z.object({ formatVersion: z.number().gt(FORMAT_VERSION) }).safeParse(content).data?.formatVersion;
  if (version !== undefined) return { problem: `has format version ${version}, which needs a newer lob-papers.` };
  const { data, error } = resultsSchema().safeParse(content);
  if (data) return { results: data };
  const { path, message } = error.issues[0]!;
  return { problem: `is damaged, or holds no run's results. At ${z.core.toDotPath(path) || "its top"}: ${message}.` };
}
