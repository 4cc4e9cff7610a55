/** A bijective scramble of 32 bits (MurmurHash3's finaliser). */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * A seeded generator (Doty-Humphrey's sfc32). A stream is named by a list of keys, such as a seed, a purpose and a
 * step, so that no draw depends on how many were taken for another purpose.
 */
export class Random {
  private a = 0;
  private b = 0x6a09e667;
  private c = 0x3c6ef372;
  private counter = 1;

  /** Numeric keys are integers of at most 32 bits. */
  constructor(...keys: readonly (number | string)[]) {
    for (const key of keys) {
      if (typeof key === "number") this.absorb(key);
      else for (let index = 0; index < key.length; index++) this.absorb(key.charCodeAt(index));
    }
    for (let round = 0; round < 12; round++) this.bits();
  }

  private absorb(key: number): void {
    this.a = scramble((this.a ^ key) + 0x9e3779b9);
    this.b = scramble(this.b + this.a);
    this.c = scramble(this.c ^ this.b);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** Uniform strictly between 0 and 1. */
  uniform(): number {
    return ((this.bits() >>> 0) + 0.5) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  /** An integer from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  exponential(): number {
    return -Math.log(this.uniform());
  }

  normal(): number {
    return Math.sqrt(2 * this.exponential()) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** At least 1, and above x with probability x^−index. */
  pareto(index: number): number {
    return this.uniform() ** (-1 / index);
  }

  shuffled(items: Int32Array): Int32Array {
    const order = items.slice();
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = order[last]!;
      order[last] = order[other]!;
      order[other] = held;
    }
    return order;
  }
}
