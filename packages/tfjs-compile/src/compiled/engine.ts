import type { InferenceSession } from "onnxruntime-node";
import type { Engine } from "../engine.js";
import { leaves, mapLeaves, type Host, type Values } from "../tree.js";
import { trace, type Port } from "./trace.js";

interface Specialisation {
  session: InferenceSession;
  inputs: string[];
  ports: unknown;
}

/** Traces each function once for each set of input shapes, and runs the graph on ONNX Runtime. */
export async function compiledEngine(threads: number): Promise<Engine> {
  // Unless this is set before it starts, ONNX Runtime stores a device id and reports its sessions to its maker.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const ort = (await import("onnxruntime-node")).default;
  const sessions: InferenceSession[] = [];

  async function specialise<In>(fn: (inputs: In) => unknown, example: unknown): Promise<Specialisation> {
    const { graph, ports } = trace(fn, example);
    const { model, inputs } = graph.encode();
    const session = await ort.InferenceSession.create(model, {
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      // The trace is already simplified. ONNX Runtime's rewrites gain nothing on it, and take quadratic time.
      graphOptimizationLevel: "disabled",
      // Its planned layout is a second copy of the working memory, and no faster.
      enableMemPattern: false,
    });
    sessions.push(session);
    return { session, inputs, ports };
  }

  return {
    compile<In, Out>(fn: (inputs: In) => Out) {
      const byShapes = new Map<string, Promise<Specialisation>>();
      return async (tree: Host<In>) => {
        const given = leaves(tree);
        const shapes = Array.from(given, ([path, { shape }]) => `${path}:${shape.join()}`).join(" ");
        if (!byShapes.has(shapes)) byShapes.set(shapes, specialise(fn, tree));
        const { session, inputs, ports } = await byShapes.get(shapes)!;
        const feeds = inputs.map((name) => {
          const { data, shape } = given.get(name.slice("in.".length))!;
          return [name, new ort.Tensor(data, shape)] as const;
        });
        const results = await session.run(Object.fromEntries(feeds));
        const read = ({ name, shape }: Port): Values => ({ shape, data: results[name]!.data as Float32Array });
        return mapLeaves(ports, read) as Host<Out>;
      };
    },
    async dispose() {
      await Promise.all(sessions.splice(0).map((session) => session.release()));
    },
  };
}
