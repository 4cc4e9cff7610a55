import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expectClose, needWebGpu, scratchFolder } from "@lob-papers/testing";
import { startSlurm } from "@lob-papers/testing/slurm";
import { beforeEach, expect, test, vi } from "vitest";
import { replicate, resultsOf, set, TINY } from "./command.js";

// Not after each test, when a cluster that is being stopped still needs its variables.
beforeEach(() => void vi.unstubAllEnvs());

/** The one line with which the command ends, before it has made a cache. */
function refusalOf(args) {
  const { status, stdout, stderr, cwd } = replicate([...TINY, ...args]);
  expect([status, stdout, existsSync(join(cwd, ".lob-cache"))]).toEqual([2, "", false]);
  expect(stderr.trim().split("\n")).toHaveLength(1);
  return stderr;
}

test("a device that is missing, or that the engine cannot use, is refused before any job", () => {
  vi.stubEnv("CUDA_VISIBLE_DEVICES", "-1");
  expect(refusalOf(["--device", "cuda"])).toMatch(/The device cuda cannot be used on .*CUDA provider/);
  expect(refusalOf(["--device", "webgpu", "--engine", "tfjs-node"])).toMatch(/tfjs-node engine runs on the CPU only/);
});

test("a software driver that is merely installed does not pass for a GPU", (context) => {
  needWebGpu(context);
  vi.stubEnv("VK_ADD_DRIVER_FILES", process.env.VK_ICD_FILENAMES);
  vi.stubEnv("VK_ICD_FILENAMES", undefined);
  // These are the other places in which Vulkan looks for drivers.
  for (const name of ["XDG_DATA_DIRS", "XDG_CONFIG_DIRS"]) vi.stubEnv(name, scratchFolder());
  expect(refusalOf(["--device", "webgpu"])).toMatch(/The device webgpu cannot be used on .*No supported adapters/);
});

test("a study on WebGPU trains anew, says where it ran, and scores as on the CPU", (context) => {
  needWebGpu(context);
  const args = [...TINY, ...set({ models: "mlp", window: 4, levels: 1, scoredStretch: 400 })];
  const cpu = resultsOf(args);
  const gpu = resultsOf([...args, "--device", "webgpu"], { cwd: cpu.cwd });
  const fitOf = ({ jobs }) => jobs.find(({ keys }) => keys.model === "mlp");
  expect([cpu.device, gpu.device, fitOf(gpu).cached]).toEqual(["cpu", "webgpu", false]);
  const losses = (results) => fitOf(results).epochs.map(({ trainLoss }) => trainLoss);
  expectClose(losses(gpu), losses(cpu), 1e-4);
  expectClose([gpu.score("mlp", "accuracy")], [cpu.score("mlp", "accuracy")], 0.02);
});

test("on Slurm the node is checked, and not the host that submits", async (context) => {
  await startSlurm(context, "MaxArraySize=4");
  vi.stubEnv("CUDA_VISIBLE_DEVICES", "-1");
  const { status, stderr, cwd } = replicate([
    ...TINY,
    "--device",
    "cuda",
    "--executor",
    "slurm",
    "--set",
    "slurm.gpus=0",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("The device cuda cannot be used on")]);
  expect(readdirSync(join(cwd, ".lob-cache", "jobs"))).not.toEqual([]);
});
