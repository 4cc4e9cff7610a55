// The few calls of XGBoost's C API that training and scoring need.
import { InputError } from "@lob-papers/lob-core";
import koffi, { type LibraryHandle, type TypeObject } from "koffi";
import { openLibrary } from "./library.js";

/** A pointer to one of the library's objects. */
export type Handle = unknown;

/** A row-major matrix that stays in place until the next one is asked for. */
export interface Batch {
  rows: number;
  features: Float32Array;
}

/** JSON has no NaN, but XGBoost's reader does. */
const withMissing = (config: object): string => JSON.stringify(config).replace("{", '{"missing":NaN,');

/** NumPy's array interface, by which the library reads a matrix where it lies. */
function describe({ rows, features }: Batch): string {
  const data = [Number(koffi.address(features)), true];
  return JSON.stringify({ data, shape: [rows, features.length / rows], typestr: "<f4", version: 3 });
}

/** Owns every object that it makes, until its work is done. */
export class Xgboost {
  private readonly library: LibraryHandle;
  private readonly threads: number;
  private readonly owned: [free: string, handle: Handle][] = [];

  private constructor(library: LibraryHandle, threads: number) {
    this.library = library;
    this.threads = threads;
  }

  static async use<T>(threads: number, work: (xgboost: Xgboost) => T | Promise<T>): Promise<T> {
    const found = await openLibrary();
    if ("problem" in found) throw new InputError(found.problem);
    const xgboost = new Xgboost(found.library, threads);
    try {
      return await work(xgboost);
    } finally {
      for (const [free, handle] of xgboost.owned.reverse()) xgboost.call(`${free}(void*)`, handle);
    }
  }

  /**
   * Quantises the batches as they come, so that a value takes one byte and the windows are never all in memory. The
   * bins' edges are those of the matrix `like`, or else the batches' own quantiles.
   */
  matrix(batches: () => Iterator<Batch>, bins: number, like: Handle = null): Handle {
    const proxy = this.make("XGDMatrixFree", "XGProxyDMatrixCreate(_Out_ void**)");
    let source = batches();
    const reset = (): void => void (source = batches());
    const next = (): number => {
      const step = source.next();
      if (step.done) return 0;
      this.call("XGProxyDMatrixSetDataDense(void*, str)", proxy, describe(step.value));
      this.setLabels(proxy, new Float32Array(step.value.rows));
      return 1;
    };
    const callback = (result: string): TypeObject => koffi.pointer(koffi.proto(result, ["void*"]));
    const types = ["void*", "void*", "void*", callback("void"), callback("int"), "str", koffi.out("void**")];
    const config = withMissing({ max_bin: bins, nthread: this.threads });
    const out = [null];
    this.check(
      this.library.func("XGQuantileDMatrixCreateFromCallback", "int", types)(
        null,
        proxy,
        like,
        reset,
        next,
        config,
        out,
      ),
    );
    this.owned.push(["XGDMatrixFree", out[0]]);
    return out[0];
  }

  setLabels(matrix: Handle, labels: Float32Array): void {
    this.call("XGDMatrixSetFloatInfo(void*, str, float*, uint64_t)", matrix, "label", labels, labels.length);
  }

  /** A new booster, or one that goes on from a saved `model`. */
  booster(settings: Record<string, string | number>, model?: string, training?: Handle): Handle {
    const cached = training === undefined ? [] : [training];
    const booster = this.make(
      "XGBoosterFree",
      "XGBoosterCreate(void**, uint64_t, _Out_ void**)",
      cached,
      cached.length,
    );
    if (model !== undefined) {
      const bytes = Buffer.from(model);
      this.call("XGBoosterLoadModelFromBuffer(void*, void*, uint64_t)", booster, bytes, bytes.length);
    }
    for (const [name, value] of Object.entries({ ...settings, nthread: this.threads, verbosity: 0 }))
      this.call("XGBoosterSetParam(void*, str, str)", booster, name, String(value));
    return booster;
  }

  boost(booster: Handle, round: number, training: Handle): void {
    this.call("XGBoosterUpdateOneIter(void*, int, void*)", booster, round, training);
  }

  /** In XGBoost's own JSON format, which later versions read. */
  save(booster: Handle): string {
    const [length, text] = [[0], [null]];
    const signature = "XGBoosterSaveModelToBuffer(void*, str, _Out_ uint64_t*, _Out_ void**)";
    this.call(signature, booster, '{"format":"json"}', length, text);
    return koffi.decode(text[0], "char", length[0]!) as string;
  }

  /** [rows, width] */
  predict(booster: Handle, batch: Batch, width: number): Float32Array {
    const config = { type: 0, training: false, iteration_begin: 0, iteration_end: 0, strict_shape: false, cache_id: 0 };
    const result = [null];
    const signature = "XGBoosterPredictFromDense(void*, str, str, void*, _Out_ void**, _Out_ uint64_t*, _Out_ void**)";
    this.call(signature, booster, describe(batch), withMissing(config), null, [null], [0], result);
    return koffi.decode(result[0], "float", batch.rows * width) as Float32Array;
  }

  private make(free: string, signature: string, ...args: unknown[]): Handle {
    const out = [null];
    this.call(signature, ...args, out);
    this.owned.push([free, out[0]]);
    return out[0];
  }

  private call(signature: string, ...args: unknown[]): void {
    this.check(this.library.func(`int ${signature}`)(...args));
  }

  private check(status: unknown): void {
    if (status === 0) return;
    const message = this.library.func("str XGBGetLastError()")() as string;
    throw new Error(`XGBoost failed: ${message.split("\nStack trace")[0]}`);
  }
}
