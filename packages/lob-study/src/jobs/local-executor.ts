import { setTimeout } from "node:timers/promises";
import { InputError } from "@lob-papers/lob-core";
import type { Cache } from "./cache.js";
import { claimJob } from "./claim.js";
import { versionOf } from "./disk.js";
import type { Execution, Executor, Order } from "./executor.js";
import { Scheduler } from "./scheduler.js";
import { WorkerCrash, WorkerPool } from "./worker-pool.js";

/** New content must not be stored under the old content's key. */
function assertDataUnchanged({ dataVersions }: Order): void {
  for (const [path, version] of Object.entries(dataVersions)) {
    if (versionOf(path) !== version)
      throw new InputError(`${path} changed or went missing during the run. Run again on files that stay as they are.`);
  }
}

/** Runs jobs on this host, as many at once as its slots and memory allow. */
export class LocalExecutor implements Executor {
  private readonly cache: Cache;
  private readonly scheduler: Scheduler;
  /** Jobs wait for the GPU first, and so leave their slots to those that do not need it. */
  private readonly gpu: Scheduler;
  private readonly pool = new WorkerPool();

  constructor(cache: Cache, slots: number, memory: number, gpuSlots = 1) {
    this.cache = cache;
    this.scheduler = new Scheduler(slots, memory);
    this.gpu = new Scheduler(gpuSlots, Infinity);
  }

  async execute(order: Order, execution: Execution): Promise<void> {
    const inSlot = (): Promise<boolean> =>
      this.scheduler.run(order.memory, order.depth, () => this.attempt(order, execution));
    // While another run has the job, the slot goes to other work. The pause is random so that two runs fall out of step.
    while (!(await (order.runtime.device ? this.gpu.run(0, order.depth, inSlot) : inSlot())))
      await setTimeout(200 + 600 * Math.random(), undefined, { signal: execution.signal });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** False if another run has the job. */
  private async attempt(order: Order, execution: Execution, cold = false): Promise<boolean> {
    const { cache, pool } = this;
    const { key } = order;
    execution.signal.throwIfAborted();
    const claim = await claimJob(cache, key);
    if (!claim) return false;
    try {
      if (await cache.read(key)) return true;
      execution.signal.throwIfAborted();
      assertDataUnchanged(order);
      pool.trimTo(this.scheduler.freeMemory + order.memory);
      execution.onStart();
      await pool.run({ order, root: cache.root, folder: claim.folder }, execution, cold);
      assertDataUnchanged(order);
      if (!claim.isHeld()) return false;
      if (execution.rehearsal) return true; // its checkpoint may hold an earlier run's hours
      await cache.commit(key, claim.folder);
      await cache.remove(cache.checkpointOf(key));
      return true;
    } catch (error) {
      if (!claim.isHeld()) return false;
      if (!(error instanceof WorkerCrash && error.wasWarm)) throw error;
    } finally {
      await claim.release();
    }
    return this.attempt(order, execution, true);
  }
}
