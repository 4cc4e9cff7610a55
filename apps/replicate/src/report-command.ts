import type { Command } from "commander";

export function addReportCommand(program: Command): void {
  program.command("report").description("draw a run's report again");
}
