// Importing this loads DuckDB.
export { NO_TIME, type Column } from "./database.js";
export { normaliseName } from "./header.js";
export type { TableOptions } from "./options.js";
export * from "./read.js";
export * from "./wide-write.js";
export * from "./write.js";
