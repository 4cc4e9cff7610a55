import { z } from "zod";

const name = z.string().regex(/^[^\s-][^\n\0]*$/, "expected a name");
const TIMES = "expected minutes, 4:00:00 or 2-00:00:00";
const GPUS = "expected a count, or a100:1";

/** What each task asks of the cluster. Anything absent is left to the cluster's defaults. */
export const slurmSettings = z.strictObject({
  partition: name.optional(),
  account: name.optional(),
  qos: name.optional(),
  constraint: name.optional(),
  time: z.union([z.int().min(1), z.string().regex(/^(\d+-)?\d+(:\d+){0,2}$/, TIMES)], TIMES).optional(),
  /** By default each job's own estimate. */
  memory: z
    .string("expected a size such as 8G")
    .regex(/^[1-9]\d*[MGT]B?$/i, "expected a size such as 8G")
    .optional(),
  /** For the jobs that use an engine: a count, or a type and a count. By default 1 where the device is a GPU. */
  gpus: z.union([z.int().min(0), z.string().regex(/^[\w.-]+:\d+$/, GPUS)], GPUS).optional(),
});

export type SlurmSettings = z.output<typeof slurmSettings>;
