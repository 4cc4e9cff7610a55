// What every network must pass. lob-train's own tests use this package, so it is handed in rather than imported.
import { describe, expect, onTestFinished, test } from "vitest";
import { expectClose, needTool, needWebGpu } from "./index.js";

interface Shape {
  window: number;
  featureCount: number;
  outputNames: string[];
  classes: readonly string[] | null;
}

interface Training {
  params: unknown;
  state: unknown;
  moments: { first: { data: Float32Array } };
  step: number;
  loss: number;
}

interface Scorer {
  predict(model: Training, samples: Int32Array): Promise<Float32Array>;
  windows(samples: Int32Array): unknown;
  frozen(model: Training): Promise<(windows: unknown) => Promise<{ data: Float32Array }>>;
}

/** The part of `import * as train from "@lob-papers/lob-train"` that is used here. */
interface Train {
  engineStatus(name: string): { problem?: string };
  openEngine(name: string, threads: number, device: string): Promise<{ dispose(): Promise<void> }>;
  leaves(tree: unknown): Map<string, { data: Float32Array }>;
  Trainer: new (setup: object) => {
    start(): Training;
    advance(before: Training): Promise<Training>;
    fetch(state: Training): Promise<Training>;
  };
  Scorer: new (...args: unknown[]) => Scorer;
}

export interface NetworkCase {
  name: string;
  /** Keep it tiny. */
  shape: Shape;
  network: object;
  /** In so many steps at this rate it must fit a batch of 8. */
  steps?: number;
  learningRate?: number;
}

const BATCH = 8;

/** One batch of windows that do not overlap, with arbitrary truths. */
function oneBatch(shape: Shape): {
  features: Float32Array;
  samples: { train: Int32Array };
  outputs: { truth: Float32Array }[];
} {
  const rows = BATCH * shape.window;
  const wavy = (length: number, phase: number): Float32Array =>
    new Float32Array(length).map((_, index) => Math.sin(index ** 1.5 + phase));
  const classCount = shape.classes?.length;
  const outputs = shape.outputNames.map((_, output) => ({
    truth: wavy(rows, output).map((value, row) =>
      classCount ? (Math.floor(row / shape.window) + output) % classCount : value,
    ),
  }));
  const train = new Int32Array(BATCH).map((_, index) => (index + 1) * shape.window - 1);
  const dataset = { shape, features: wavy(rows * shape.featureCount, 0), outputs, samples: { train } };
  return dataset;
}

export function describeNetwork(
  train: Train,
  { name, shape, network, steps = 150, learningRate = 0.02 }: NetworkCase,
): void {
  const dataset = oneBatch(shape);
  const samples = dataset.samples.train;
  const recipe = { optimiser: "adam", learningRate, epsilon: 1e-5, clipNorm: 1, batchSize: BATCH, epochs: steps };

  async function run(
    engineName: string,
    count: number,
    device = "cpu",
  ): Promise<{ history: Training[]; scorer: Scorer; trainer: InstanceType<Train["Trainer"]> }> {
    const engine = await train.openEngine(engineName, 1, device);
    onTestFinished(() => engine.dispose());
    const trainer = new train.Trainer({ network, recipe, dataset, engine, seed: 1 });
    const history = [trainer.start()];
    for (let latest = history[0]!; latest.step < count; history.push(await trainer.fetch(latest)))
      latest = await trainer.advance(latest);
    return { history, trainer, scorer: new train.Scorer(network, dataset, engine) };
  }

  describe(`${name}, as any network,`, () => {
    test("overfits one batch, moves every parameter, scores a window the same alone, and bears a still one", async () => {
      const { history, scorer, trainer } = await run("compiled", steps);
      const [start, end] = [history[0]!, history.at(-1)!];
      const learnt = train.leaves(end.params);
      for (const [path, { data }] of train.leaves(start.params))
        expect(learnt.get(path)!.data, `${path} has moved`).not.toEqual(data);

      const forecasts = await scorer.predict(end, samples);
      const width = shape.classes?.length ?? 1;
      samples.forEach((row, index) =>
        dataset.outputs.forEach(({ truth }, output) => {
          const at = (index * dataset.outputs.length + output) * width;
          const miss = shape.classes ? 1 - forecasts[at + truth[row]!]! : Math.abs(forecasts[at]! - truth[row]!);
          expect(miss, `the miss on sample ${index}`).toBeLessThan(0.3);
        }),
      );

      // Early weights, because saturated forecasts would hide a difference.
      const together = await scorer.predict(history[3]!, samples);
      expect(await scorer.predict(history[3]!, samples)).toEqual(together);
      const alone = await (await scorer.frozen(history[3]!))(scorer.windows(samples.slice(-1)));
      expectClose(alone.data, together.slice(-together.length / BATCH), 1e-5);

      // A deviation of 0 has no gradient. The features are changed in place, so that nothing is compiled again.
      const features = dataset.features.slice();
      onTestFinished(() => dataset.features.set(features));
      dataset.features.fill(0);
      const still = await trainer.advance(trainer.start());
      for (const [path, { data }] of train.leaves({ params: still.params, state: still.state }))
        expect(data.every(Number.isFinite), `${path} is finite`).toBe(true);
      expect((await scorer.predict(still, samples)).every(Number.isFinite)).toBe(true);
    });

    test("trains and scores alike on both engines", async (context) => {
      needTool(context, train.engineStatus("tfjs-node").problem);
      const [compiled, eager] = [await run("compiled", 3), await run("tfjs-node", 3)];
      const losses = ({ history }: typeof eager): number[] => history.map(({ loss }) => loss);
      expectClose(losses(compiled), losses(eager), 2e-4, "loss");
      const model = compiled.history.at(-1)!;
      expectClose(await compiled.scorer.predict(model, samples), await eager.scorer.predict(model, samples), 2e-5);
    });

    test("trains and scores alike on WebGPU, with no node left to the CPU", async (context) => {
      needWebGpu(context);
      const [cpu, gpu] = [await run("compiled", 2), await run("compiled", 2, "webgpu")];
      const losses = ({ history }: typeof cpu): number[] => history.map(({ loss }) => loss);
      expectClose(losses(gpu), losses(cpu), 2e-4, "loss");
      // After one step, Adam's first moment is a tenth of the clipped gradient.
      const gradient = ({ history }: typeof cpu): Float32Array => history[1]!.moments.first.data;
      const largest = gradient(cpu).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      expectClose(gradient(gpu), gradient(cpu), 2e-4, "gradient", largest);
      const model = gpu.history.at(-1)!;
      expectClose(await gpu.scorer.predict(model, samples), await cpu.scorer.predict(model, samples), 2e-5, "forecast");
    });
  });
}
