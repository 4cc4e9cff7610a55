import type { Command } from "commander";

export function addDataCommand(program: Command): void {
  program.command("data").description("inspect, convert, simulate, fetch or record data");
}
