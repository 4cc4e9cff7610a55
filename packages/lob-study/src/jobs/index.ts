export { Cache } from "./cache.js";
export * from "./inputs.js";
export {
  JobFailure,
  RunStopped,
  type CodeRef,
  type FinishedJob,
  type Job,
  type Task,
  type TaskContext,
} from "./job.js";
export * from "./runner.js";
export { slurmSettings, type SlurmSettings } from "./slurm/settings.js";
export * from "./upkeep.js";
export { Workload, type Estimate } from "./workload.js";
