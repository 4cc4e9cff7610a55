// A real Slurm of one node for one test: its own munge, ports and folders, on loopback.
import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi, type TestContext } from "vitest";
import { needTool, scratchFolder } from "./index.js";

const PATH = `${process.env.PATH}:/usr/sbin`;

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function configuration(folder: string, [controllerPort, nodePort]: number[], more: string): string {
  const { username } = userInfo();
  return `ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthInfo=socket=${folder}/munge.socket
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
SlurmctldLogFile=${folder}/slurmctld.log
SlurmdLogFile=${folder}/slurmd.log
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=16000
PartitionName=short Nodes=localhost Default=YES
PartitionName=long Nodes=localhost
${more}
`;
}

/** Points this process's environment at the cluster, and returns a function that runs Slurm's commands. */
export async function startSlurm(
  context: TestContext,
  moreConfiguration = "",
): Promise<(program: string, ...args: string[]) => string> {
  const absent = ["munged", "slurmctld", "slurmd", "sbatch"].find(
    (name) => spawnSync("sh", ["-c", `command -v ${name}`], { env: { PATH } }).status !== 0,
  );
  needTool(context, absent && `It needs ${absent}, which .ci/install-slurm installs.`);

  const folder = scratchFolder();
  const at = (name: string): string => join(folder, name);
  chmodSync(folder, 0o755); // munge wants its socket within everyone's reach
  for (const name of ["state", "spool"]) mkdirSync(at(name));
  writeFileSync(at("munge.key"), randomBytes(128), { mode: 0o600 });
  writeFileSync(at("hosts"), "127.0.0.1 localhost\n");
  writeFileSync(at("slurm.conf"), configuration(folder, await freePorts(2), moreConfiguration));
  vi.stubEnv("SLURM_CONF", at("slurm.conf"));
  const slurm = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { encoding: "utf8", stdio: "pipe" }).trim();
  const waitUntil = (condition: () => boolean): Promise<unknown> =>
    vi.waitUntil(condition, { timeout: 60_000, interval: 100 });

  // The daemons listen on the address of the host's name, so they are told that it is localhost.
  const asLocalhost = {
    LD_PRELOAD: "libnss_wrapper.so",
    NSS_WRAPPER_HOSTNAME: "localhost",
    NSS_WRAPPER_HOSTS: at("hosts"),
  };
  const daemons: ChildProcess[] = [];
  const start = (program: string, ...args: string[]): unknown =>
    daemons.unshift(spawn(program, args, { env: { ...process.env, ...asLocalhost, PATH }, stdio: "ignore" }));
  onTestFinished(async () => {
    try {
      slurm("scancel", "--me");
      await waitUntil(() => slurm("squeue", "--noheader") === "");
    } finally {
      for (const daemon of daemons) if (daemon.kill()) await once(daemon, "exit");
      vi.unstubAllEnvs();
    }
  });

  const files = { socket: "socket", "key-file": "key", "pid-file": "pid", "log-file": "log", "seed-file": "seed" };
  start("munged", "--foreground", ...Object.entries(files).map(([option, end]) => `--${option}=${at(`munge.${end}`)}`));
  await waitUntil(() => existsSync(at("munge.socket")));
  start("slurmctld", "-D");
  await waitUntil(() => existsSync(at("slurmctld.log")) && readFileSync(at("slurmctld.log")).includes("Running as"));
  start("slurmd", "-D", "-N", "localhost");
  await waitUntil(() => slurm("sinfo", "--noheader", "--format=%T") === "idle");
  return slurm;
}
