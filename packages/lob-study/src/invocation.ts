/** The words that start the command line where this code lies: in an installed package, or in a clone. */
export const INVOCATION = import.meta.url.includes("/node_modules/") ? "npx replicate" : "pnpm replicate";
