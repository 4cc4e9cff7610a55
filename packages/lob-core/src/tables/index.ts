// Tables as people save them. DuckDB is loaded only for Parquet, and for writing.
export { NO_TIME, type Column } from "./database.js";
export { normaliseName } from "./header.js";
export type { TableOptions } from "./options.js";
export * from "./read.js";
export * from "./wide-write.js";
export * from "./write.js";
