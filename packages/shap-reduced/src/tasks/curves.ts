import { loadDataset, mean, plainTimeline, recordStorage } from "@lob-papers/lob-core";
import { inputsNamed, type TaskContext } from "@lob-papers/lob-study";
import { BinnedMeans, binOf, signedEdges } from "../bins.js";
import { bracket, push, type Equation, type Trades } from "../fit/equation.js";
import type { ReducedModel } from "../learners.js";
import { tradesOf } from "../trades/samples.js";
import { estimateEach, type SeededEstimate, type Statistic } from "./estimates.js";
import { BLOCKS, loadExplanations, meanFirstLag } from "./explanation.js";

/** An input's first-lag attribution along that input, where the other input has one sign. */
export interface Curve {
  otherSign: number;
  x: number[];
  network: number[];
  equation: number[];
}

/** For each block. */
export type Curves = { firstLagShare: SeededEstimate; curves: Curve[] }[];

const BINS_EACH_SIDE = 8;
const FEWEST_IN_BIN = 5;

/** The one-lag equation's exact Shapley values for its return and its volume, against a background. */
export function shapleyValues(
  equation: Equation,
  background: Trades,
): (move: number, volume: number) => [number, number] {
  const average = (term: (move: number, volume: number) => number): number =>
    mean(Array.from(background.volume, (volume, at) => term(background.returns[at]!, volume)));
  const meanPush = average((_, volume) => push(equation, volume));
  const meanSign = average((_, volume) => Math.sign(volume));
  const meanBracket = average((move) => bracket(equation, move));
  const neither = average((move, volume) => Math.sign(volume) * bracket(equation, move));
  return (move, volume) => {
    const [sign, own] = [Math.sign(volume), bracket(equation, move)];
    const [both, moveAlone, volumeAlone] = [sign * own, meanSign * own, sign * meanBracket];
    return [
      (both - volumeAlone + moveAlone - neither) / 2,
      push(equation, volume) - meanPush + (both - moveAlone + volumeAlone - neither) / 2,
    ];
  };
}

function curvesOf(x: Float32Array, other: Float32Array, network: Float32Array, equation: Float32Array): Curve[] {
  return [-1, 0, 1].flatMap((otherSign) => {
    const counts = (at: number): boolean => Math.sign(other[at]!) === otherSign;
    const edges = signedEdges(
      x.filter((_, at) => counts(at)),
      BINS_EACH_SIDE,
      2 * FEWEST_IN_BIN,
    );
    const [xs, networks, equations] = [x, network, equation].map((column) => {
      const binned = new BinnedMeans(edges.length + 1);
      column.forEach((value, at) => counts(at) && binned.add(binOf(edges, x[at]!), value));
      return Array.from(binned.means()).filter((_, bin) => binned.counts[bin]! >= FEWEST_IN_BIN);
    });
    return xs!.length > 0 ? [{ otherSign, x: xs!, network: networks!, equation: equations! }] : [];
  });
}

/** From the inputs `explanation0`, `explanation1`, …, one a seed, and the one-lag `model`. */
export async function curves({ inputs }: TaskContext<null, unknown, string>): Promise<Curves> {
  const dataset = await loadDataset(inputs.dataset!);
  const seeds = await loadExplanations(inputsNamed(inputs, "explanation"));
  const { equations } = await recordStorage<ReducedModel>().load(inputs.model!);
  const { rows, drawnFrom } = seeds[0]!;
  const { returns, volume } = tradesOf(dataset, rows);
  const background = {
    returns: seeds.flatMap((seed) => [...seed.background.returns]),
    volume: seeds.flatMap((seed) => [...seed.background.volume]),
  };
  const timeline = plainTimeline(rows.length, Math.ceil((dataset.shape.window * rows.length) / drawnFrom));

  return BLOCKS.map(({ output, input }, block) => {
    const shares = seeds.map(({ firstLag, total }): Record<string, Statistic> => ({
      share: {
        terms: [(at) => total[block]![at]!, (at) => Math.abs(firstLag[block]![at]!)],
        of: ([all, first]) => first! / all!,
      },
    }));
    const valuesAt = shapleyValues(equations[output]!, background);
    const fitted = returns.map((move, at) => valuesAt(move, volume[at]!)[input]!);
    const [own, other] = input === 0 ? [returns, volume] : [volume, returns];
    return {
      firstLagShare: estimateEach(timeline, shares).share!,
      curves: curvesOf(own, other, meanFirstLag(seeds, block), fitted),
    };
  });
}
