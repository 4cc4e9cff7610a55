export type { Results } from "@lob-papers/lob-study";
export { provenance } from "./provenance.js";
export { parseResults } from "./schema.js";
export { csvText } from "./tables/csv.js";
export { terminalText } from "./terminal.js";
export { printable, spacedOut } from "./text.js";
export { writeReport } from "./write-report.js";
