// What is exported of the way from files to series.
export * from "./data.js";
export {
  entryLabel,
  entryName,
  foldersBelowShared,
  headOf,
  plainName,
  readEntry,
  type Entry,
} from "./files/entries.js";
export type * from "./formats/format.js";
export * from "./inspect.js";
export * from "./market/clock.js";
export type { Counts } from "./market/counts.js";
export * from "./market/events.js";
export * from "./market/market.js";
export * from "./market/merge.js";
export * from "./market/order-book.js";
export * from "./market/order-by-order-book.js";
export * from "./market/prices.js";
export * from "./market/selection.js";
export type { Tape } from "./market/tape.js";
export * from "./market/venue.js";
export * from "./samples/event-sampler.js";
export * from "./samples/grid-sampler.js";
export * from "./samples/live-rows.js";
export { pricesOf } from "./samples/price-table.js";
export * from "./samples/series.js";
export * from "./samples/trade-sampler.js";
export * from "./samples/traded-series.js";
export * from "./simulator/market.js";
