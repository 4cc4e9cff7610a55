import { expect, test } from "vitest";
import { project, upTo } from "./toy-project.js";

test("the device reaches the jobs that use an engine, and is in their keys alone", async () => {
  const { runner, job } = project();
  const run = async (device, usesEngine) => {
    const { cached, result } = await runner({ device }).run(job("occupy", 1, { usesEngine }));
    return [cached, result.device];
  };
  expect(await run(undefined, true)).toEqual([false, undefined]);
  expect(await run("cpu", true)).toEqual([true, undefined]);
  expect(await run("webgpu", true)).toEqual([false, "webgpu"]);
  expect(await run("cuda", true)).toEqual([false, "cuda"]);
  expect(await run("cuda", false)).toEqual([false, undefined]);
  expect(await run("cpu", false)).toEqual([true, undefined]);
});

test("jobs take the GPU in turn and in one process, unless told otherwise, while others run beside them", async () => {
  const { at, runner, job } = project();
  const usual = runner({ device: "webgpu", jobs: 3 });
  const finished = await Promise.all(upTo(3).map((index) => usual.run(job("occupy", index, { usesEngine: true }))));
  const turns = finished.map(({ result }) => result).sort((a, b) => a.from - b.from);
  expect(new Set(turns.map(({ pid }) => pid)).size).toBe(1);
  expect(turns.slice(1).every(({ from }, index) => from >= turns[index].to)).toBe(true);

  // Each of a pair waits for the other to start.
  const pair = (on, name, second) =>
    Promise.all([
      on.run(job("meet", [at(`${name}1`), at(`${name}2`)], { usesEngine: true })),
      on.run(job("meet", [at(`${name}2`), at(`${name}1`)], { usesEngine: second })),
    ]);
  await pair(usual, "beside", false);
  await pair(runner({ device: "webgpu", gpuJobs: 2 }), "both", true);
});
