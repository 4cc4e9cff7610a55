import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { InputError } from "@lob-papers/lob-core";
import { startSlurm } from "@lob-papers/testing/slurm";
import { expect, onTestFinished, test, vi } from "vitest";
import { JobFailure, pruneCache, RunStopped } from "../dist/index.js";
import { project, stepsIn, until, upTo } from "./toy-project.js";

const queue = (slurm, format, states = "all") =>
  slurm("squeue", "--noheader", "--array", `--states=${states}`, `--format=${format}`).split("\n").filter(Boolean);

test("a wave becomes arrays within the limit, with the settings asked for, and failures stay apart", async (context) => {
  const slurm = await startSlurm(context, "MaxArraySize=2\nPartitionName=brief Nodes=localhost MaxTime=1");
  const { at, runner, job } = project({ cacheName: `it's "a" $(touch ran) \`touch ran\` %j cache` });
  const cluster = runner({ jobs: 100, slurm: { partition: "long", time: "1:30:00", memory: "1G" } });
  const jobs = [...upTo(3).map((value) => job("scale", value)), job("fail", "Error"), job("fail", "killed")];
  const outcomes = await Promise.all(jobs.map((each) => cluster.run(each).catch((error) => error)));
  expect(outcomes.slice(0, 3).map(({ result }) => result)).toEqual([10, 20, 30]);
  expect(outcomes.slice(3)).toEqual([expect.any(JobFailure), expect.any(JobFailure)]);
  expect(outcomes[3].message).toBe("fail failed: the cause");
  expect(outcomes[4].message).toMatch(/failed 3 times: .* ended as FAILED.*was killed/);
  expect(new Set(queue(slurm, "%P %l %m"))).toEqual(new Set(["long 1:30:00 1G"]));
  expect(new Set(queue(slurm, "%K"))).toEqual(new Set(["0", "1"]));
  expect(queue(slurm, "%i")).toHaveLength(3 + 1 + 3);
  expect([existsSync("ran"), existsSync(at("ran"))]).toEqual([false, false]);

  const refusal = (settings, more) => runner({ slurm: settings }).run(job("scale", 9, more));
  await expect(refusal({ partition: "absent; true" })).rejects.toThrow(/Slurm refused: .*invalid partition/is);
  await expect(refusal({ gpus: 1 }, { usesEngine: true })).rejects.toThrow(/Slurm refused: .*gres/is);
  const onGpu = runner({ device: "webgpu", slurm: {} }).run(job("scale", 9, { usesEngine: true }));
  await expect(onGpu).rejects.toThrow(/Slurm refused: .*gres/is);

  const notices = [];
  const tooLong = runner({ slurm: { partition: "brief", time: 2 } }, undefined, {
    onNotice: (text) => notices.push(text),
  });
  tooLong.run(job("scale", 9)).catch(() => undefined);
  expect(await until(() => notices[0])).toContain("will not start some tasks: Partition");
});

test("a task that is cancelled, requeued or timed out resumes, and a new run reattaches to it", async (context) => {
  const slurm = await startSlurm(context, "MaxArraySize=0");
  const { at, write, cache, runner, job } = project();
  const notices = [];
  const onCluster = () => runner({ slurm: { time: 5 } }, undefined, { onNotice: (notice) => notices.push(notice) });
  const counting = job("count", { log: at("log"), epochs: 400, pause: 25, gate: at("gate") });
  write("gate", "");
  const nextTaskAtWork = async (earlier) => {
    const id = await until(() => queue(slurm, "%i", "running").find((running) => running !== earlier));
    const steps = stepsIn(at("log")).length;
    await until(() => stepsIn(at("log")).length > steps || steps === 400);
    return id;
  };

  const first = onCluster();
  const closed = first.run(counting).catch((error) => error);
  const cancelled = await nextTaskAtWork();
  slurm("scancel", cancelled);
  const requeued = await nextTaskAtWork(cancelled);
  await first.stop();
  expect(await closed).toBeInstanceOf(RunStopped);
  expect((await pruneCache(cache, new Date(2200, 0))).inUse).toHaveLength(3); // its array, bundle and checkpoint

  const finished = onCluster().run(counting);
  await until(() => notices.length === 2);
  slurm("scontrol", "requeue", requeued); // as pre-emption does
  await until(() => queue(slurm, "%i", "pending").length === 1);
  slurm("scontrol", "update", `JobId=${requeued}`, "StartTime=now+2"); // Slurm would wait two minutes
  await nextTaskAtWork();
  slurm("scontrol", "update", `JobId=${requeued}`, "EndTime=now+1");
  await nextTaskAtWork(requeued);
  rmSync(at("gate"));

  expect((await finished).result).toBe("80200,NaN,-Infinity");
  expect(stepsIn(at("log"))).toEqual(upTo(400));
  expect(notices).toEqual([
    expect.stringContaining("ended as CANCELLED"),
    expect.stringContaining("Reattached to 1 task"),
    expect.stringContaining("ended as TIMEOUT"),
  ]);
});

// What a cluster of one node without accounting cannot do. This one takes two tasks at a time, and none fits in 512 MB.
const STAND_INS = {
  scontrol: "echo MaxArraySize = 1001",
  squeue: 'mkdir asked 2>/dev/null && echo "Socket timed out" >&2 && exit 1; cat queue',
  sbatch: `while case "$1" in --*) true;; *) false;; esac; do
      case "$1" in --array=*) last=\${1#*0-};; --mem=*) memory=\${1#*=};; --job-name=*) name=\${1#*=};; esac; shift
    done
    [ $last -gt 1 ] && echo "QOSMaxSubmitJobPerUserLimit" >&2 && exit 1
    for index in $(seq 0 $last); do
      echo $memory >>requests
      [ $memory = 512M ] && state=OUT_OF_MEMORY || { SLURM_ARRAY_TASK_ID=$index sh "$@"; state=COMPLETED; }
      echo "$$_$index $state $name None" >>queue
    done`,
};

test("a busy controller, a limit on submitted jobs and too little memory only delay a job", async () => {
  const { at, runner, job } = project();
  mkdirSync(at("bin"));
  for (const [name, script] of Object.entries(STAND_INS))
    writeFileSync(at("bin", name), `#!/bin/sh\ncd "\${0%/*}"; touch queue\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${at("bin")}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const cluster = runner({ jobs: 100, slurm: {} });
  const finished = await Promise.all(upTo(3).map((value) => cluster.run(job("scale", value))));
  expect(finished.map(({ result }) => result)).toEqual([10, 20, 30]);
  expect(readFileSync(at("bin", "requests"), "utf8").match(/\d+/g).sort().join()).toBe("1024,1024,1024,512,512,512");
});

test("without Slurm, the message says what is missing", async () => {
  const { at, runner, job } = project();
  const cluster = runner({ slurm: {} });
  vi.stubEnv("PATH", at("empty"));
  const error = await cluster.run(job("scale", 2)).catch((thrown) => thrown);
  vi.unstubAllEnvs();
  expect(error).toEqual(new InputError("--executor slurm needs scontrol. Run it on a cluster's login node."));
});
