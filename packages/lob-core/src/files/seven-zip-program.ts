// 7-Zip runs to its end without yielding, so it gets a thread, which waits whenever its output is not being read.
import { on } from "node:events";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { Worker } from "node:worker_threads";
import type { SevenZipModuleFactory } from "7z-wasm";

interface Task {
  library: string;
  folder: string;
  args: string[];
  /** Chunks that were sent and not yet taken. */
  unread: Int32Array;
}

/** Runs in the thread from its source text, so it uses nothing around it. */
async function inThread(load: NodeJS.Require): Promise<void> {
  const { parentPort, workerData } = load("node:worker_threads") as typeof import("node:worker_threads");
  const { library, folder, args, unread } = workerData as Task;
  const errors: string[] = [];
  const program = await (load(library) as SevenZipModuleFactory)({
    stdin: () => null as never,
    printErr: (line) => errors.push(line),
  });
  const write = (_stream: unknown, heap: Int8Array, offset: number, length: number): number => {
    while (Atomics.load(unread, 0) >= 8) Atomics.wait(unread, 0, 8);
    Atomics.add(unread, 0, 1);
    const chunk = heap.slice(offset, offset + length);
    parentPort!.postMessage(chunk, [chunk.buffer]);
    return length;
  };
  // The library's own standard output takes a byte at a time.
  Object.assign((program.FS as unknown as { streams: object[] }).streams[1]!, { stream_ops: { write } });
  program.FS.mkdir("/archive");
  program.FS.mount(program.NODEFS, { root: folder }, "/archive");
  program.FS.chdir("/archive");
  try {
    program.callMain(args);
  } catch {
    errors.push("it may be locked by a password");
  }
  parentPort!.postMessage(errors.join(" ").replace(/\s+/g, " ").trim());
}

/** The standard output of `7z COMMAND ARCHIVE MEMBERS`. Its thread keeps the process alive only while it is awaited. */
export async function* runSevenZip(command: string[], path: string, members: string[] = []): AsyncGenerator<Buffer> {
  const real = realpathSync(path);
  const task: Task = {
    library: createRequire(import.meta.url).resolve("7z-wasm"),
    folder: dirname(real),
    args: [...command, "-t7z", "-bsp0", "-p", "-spd", "-sccUTF-8", "--", basename(real), ...members],
    unread: new Int32Array(new SharedArrayBuffer(4)),
  };
  const thread = new Worker(`(${inThread.toString()})(require)`, { eval: true, execArgv: [], workerData: task });
  try {
    for await (const [message] of on(thread, "message") as AsyncIterable<[Int8Array | string]>) {
      if (message === "") return;
      if (typeof message === "string") throw new Error(`it is cut, damaged or locked. 7-Zip says: ${message}`);
      Atomics.sub(task.unread, 0, 1);
      Atomics.notify(task.unread, 0);
      thread.unref();
      yield Buffer.from(message.buffer);
      thread.ref();
    }
  } finally {
    await thread.terminate();
  }
}
