// A trained network outside a study: one window at a time, or as an ONNX file.
import { forecastWidth, type DataShape, type Exported, type ExportOptions, type Served } from "@lob-papers/lob-core";
import { exportOnnx, filled, type Engine } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import type { AnyNetwork, TrainedNetwork } from "./network.js";
import { Scorer } from "./scorer.js";

interface Deployment {
  network: AnyNetwork;
  model: TrainedNetwork;
  shape: DataShape;
  engine: Engine;
}

function forwardOf({ network, model, shape, engine }: Deployment): Promise<(x: tf.Tensor) => tf.Tensor> {
  return new Scorer(network, { shape, features: new Float32Array() }, engine).withConstants(model);
}

const inputOf = ({ network, shape }: Deployment, batch: number): [number, number, number] => [
  batch,
  network.window ?? shape.window,
  shape.featureCount,
];

/** Closing it disposes of the engine. */
export async function serveNetwork(deployment: Deployment): Promise<Served> {
  const { engine } = deployment;
  const [program, shape] = [engine.compile(await forwardOf(deployment)), inputOf(deployment, 1)];
  const forecast = async (window: Float32Array): Promise<Float32Array> =>
    (await program({ shape, data: window.subarray(-shape[1] * shape[2]) })).data;
  await forecast(filled(shape, 0).data); // compiles it now, so that the first real window does not wait
  return { forecast, close: () => engine.dispose() };
}

export async function exportNetwork(deployment: Deployment, { batch, metadata }: ExportOptions): Promise<Exported> {
  const { shape } = deployment;
  const forward = await forwardOf(deployment);
  const outputs = shape.outputNames.length;
  const input = { name: "windows", shape: inputOf(deployment, batch) };
  const output = shape.classes
    ? { name: "probabilities", shape: [batch, ...(outputs > 1 ? [outputs] : []), forecastWidth(shape)] }
    : { name: "forecasts", shape: [batch, outputs] };
  const bytes = exportOnnx((x) => tf.reshape(forward(x), output.shape), { input, output: output.name, metadata });
  return { bytes, input, output };
}
