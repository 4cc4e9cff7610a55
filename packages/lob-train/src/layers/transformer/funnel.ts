// TLOB's head (Berti and Kasneci, arXiv 2502.15757): GELU layers that each keep a quarter, then a linear one.
import type { Random } from "@lob-papers/lob-core";
import type { Host } from "@lob-papers/tfjs-compile";
import type { Tensor } from "@tensorflow/tfjs";
import { dense, initDense, type Dense } from "../dense.js";
import { denseGelu } from "./gelu.js";

const WIDEST_HEAD = 128;

export interface Funnel {
  funnel: Dense[];
  head: Dense;
}

export const quarter = (size: number): number => Math.max(1, Math.floor(size / 4));

export function initFunnel(random: Random, inputs: number, outputs: number): Host<Funnel> {
  const layers: Host<Dense>[] = [];
  let size = inputs;
  for (; size > WIDEST_HEAD; size = quarter(size)) layers.push(initDense(random, size, quarter(size)));
  return { funnel: layers, head: initDense(random, size, outputs) };
}

/** [batch, inputs] to [batch, outputs] */
export function throughFunnel({ funnel, head }: Funnel, x: Tensor): Tensor {
  return dense(
    head,
    funnel.reduce((units, layer) => denseGelu(layer, units), x),
  );
}
