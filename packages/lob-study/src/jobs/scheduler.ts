interface Waiting {
  memory: number;
  priority: number;
  start: () => void;
}

/** Limits work by a number of slots and by memory. Work that exceeds all the memory runs alone. */
export class Scheduler {
  private readonly slots: number;
  private readonly waiting: Waiting[] = [];
  private running = 0;
  /** Below 0 while oversized work runs. */
  freeMemory: number;

  constructor(slots: number, memory: number) {
    this.slots = slots;
    this.freeMemory = memory;
  }

  /** Higher priorities go first, and equal ones in order, so that small work cannot keep large work waiting for ever. */
  async run<T>(memory: number, priority: number, work: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      const place = this.waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.waiting.splice(place, 0, { memory, priority, start });
      this.startWhatFits();
    });
    try {
      return await work();
    } finally {
      this.running--;
      this.freeMemory += memory;
      this.startWhatFits();
    }
  }

  private startWhatFits(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      if (this.running >= this.slots || (this.running > 0 && next.memory > this.freeMemory)) return;
      this.waiting.shift();
      this.running++;
      this.freeMemory -= next.memory;
      next.start();
    }
  }
}
