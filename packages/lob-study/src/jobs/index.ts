export { Cache } from "./cache.js";
export { JobFailure, type CodeRef, type FinishedJob, type Job, type Task, type TaskContext } from "./job.js";
export * from "./runner.js";
