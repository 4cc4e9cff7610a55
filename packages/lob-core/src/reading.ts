// What is exported of the way from files to series.
export { findData, openData, readBookSeries, type DataSource, type FileSource } from "./data.js";
export { entryName, type Entry } from "./files/entries.js";
export * from "./market/events.js";
export * from "./market/order-book.js";
export * from "./samples/event-sampler.js";
export * from "./samples/series.js";
export * from "./simulator/market.js";
