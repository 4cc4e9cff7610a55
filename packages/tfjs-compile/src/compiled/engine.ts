import { hostname } from "node:os";
import * as tf from "@tensorflow/tfjs";
import type { InferenceSession, Tensor } from "onnxruntime-node";
import { MissingDevice, prepareFor, type DeviceName, type GpuName } from "../devices.js";
import type { Engine, Program } from "../engine.js";
import { leaves, mapLeaves, type Host, type Values } from "../tree.js";
import { isHeld, Resident } from "./resident.js";
import { trace, type Port } from "./trace.js";

interface Specialisation {
  session: InferenceSession;
  inputs: string[];
  ports: unknown;
}

type Stays = (path: string) => boolean;

const OPTIONS: InferenceSession.SessionOptions = {
  logSeverityLevel: 3,
  // The trace is already simplified. ONNX Runtime's rewrites gain nothing on it, and take quadratic time.
  graphOptimizationLevel: "disabled",
  // Its planned layout is a second copy of the working memory, and no faster.
  enableMemPattern: false,
};

function gpuOptions(device: GpuName, staying: string[]): InferenceSession.SessionOptions {
  const locations = Object.fromEntries(staying.map((name) => [name, "gpu-buffer" as const]));
  return {
    executionProviders: [device],
    // ONNX Runtime would otherwise hand the CPU, without a word, every node that the GPU's provider lacks.
    extra: { session: { disable_cpu_ep_fallback: "1" } },
    ...(staying.length > 0 && { preferredOutputLocation: locations }),
  };
}

async function engineOn(device: DeviceName, threads: number): Promise<Engine> {
  // Unless this is set before it starts, ONNX Runtime stores a device id and reports its sessions to its maker.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const ort = (await import("onnxruntime-node")).default;
  const sessions: InferenceSession[] = [];
  const residents = new Set<Resident>();
  // The Node binding can leave an output in a WebGPU buffer, but not in CUDA's memory.
  const holdsResults = device === "webgpu";

  async function specialise<In>(fn: (inputs: In) => unknown, example: unknown, stays?: Stays): Promise<Specialisation> {
    const { graph, ports } = trace(fn, example, device === "cpu" ? "cpu" : "gpu");
    const { model, inputs } = graph.encode();
    const staying = [...leaves<Port>(ports)].flatMap(([path, { name }]) => (holdsResults && stays?.(path) ? name : []));
    const options = { ...OPTIONS, intraOpNumThreads: threads, ...(device !== "cpu" && gpuOptions(device, staying)) };
    const session = await ort.InferenceSession.create(model, options).catch((error: Error) => {
      if (!error.message.includes("fallback to CPU")) throw error;
      const operators = graph.operators().join(", ");
      throw new Error(`The device ${device} lacks one of these operators, and none is left to the CPU: ${operators}.`);
    });
    sessions.push(session);
    return { session, inputs, ports };
  }

  function valuesOf(tensor: Tensor, shape: readonly number[]): Values {
    if (tensor.location === "cpu") return { shape, data: tensor.data as Float32Array };
    const resident = new Resident(shape, tensor);
    residents.add(resident);
    return resident;
  }

  function compile<In, Out>(fn: (inputs: In) => Out, stays?: Stays): Program<In, Out> {
    const byShapes = new Map<string, Promise<Specialisation>>();
    return async (tree) => {
      const given = leaves(tree);
      const shapes = Array.from(given, ([path, { shape }]) => `${path}:${shape.join()}`).join(" ");
      if (!byShapes.has(shapes)) byShapes.set(shapes, specialise(fn, tree, stays));
      const { session, inputs, ports } = await byShapes.get(shapes)!;
      const feeds = inputs.map((name) => {
        const values = given.get(name.slice("in.".length))!;
        return [name, values instanceof Resident ? values.tensor : new ort.Tensor(values.data, values.shape)] as const;
      });
      const results = await session.run(Object.fromEntries(feeds));
      return mapLeaves(ports, ({ name, shape }: Port) => valuesOf(results[name]!, shape)) as Host<Out>;
    };
  }

  function release(tree: unknown): void {
    if (!holdsResults) return;
    for (const leaf of leaves<Resident>(tree).values()) if (residents.delete(leaf)) leaf.tensor.dispose();
  }

  const copy = compile((tree: unknown) => tree);
  return {
    device,
    holdsResults,
    compile,
    fetch: async <Tree>(tree: Tree) =>
      [...leaves(tree).values()].some(isHeld) ? ((await copy(tree as never)) as Tree) : tree,
    release,
    async dispose() {
      release([...residents]); // before the sessions whose memory they are in
      await Promise.all(sessions.splice(0).map((session) => session.release()));
    },
  };
}

/** An engine that has computed something on the device. */
async function tryOut(device: GpuName): Promise<Engine> {
  prepareFor(device);
  try {
    const engine = await engineOn(device, 1);
    const square = engine.compile((x: tf.Tensor) => tf.matMul(x, x));
    const { data } = await square({ shape: [2, 2], data: Float32Array.of(1, 2, 3, 4) });
    if (data.join() !== "7,10,15,22") throw new Error("it multiplies wrongly");
    return engine;
  } catch (error) {
    // What comes before is a place in ONNX Runtime's source.
    const reason = (error as Error).message.replace(/^.* was false\. /s, "").replace(/[.\s]+$/, "");
    throw new MissingDevice(device, hostname(), reason);
  }
}

/** Traces each function once for each set of input shapes, and runs the graph on ONNX Runtime. */
export async function compiledEngine(threads: number, device: DeviceName): Promise<Engine> {
  // ONNX Runtime drops its compiled shaders with its last session, so the trial stays open for as long as the process,
  // which may hold several copies of this module.
  const trials = globalThis as unknown as Record<symbol, Promise<Engine> | undefined>;
  if (device !== "cpu") await (trials[Symbol.for(`tfjs-compile trial of ${device}`)] ??= tryOut(device));
  return engineOn(device, threads);
}
