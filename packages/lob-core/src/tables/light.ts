// What the main entry exports of tables and downloads: none of it loads DuckDB.
export * from "../formats/fi2010-copies.js";
export * from "./options.js";
