/** The paper's scores of a window's turbulence. */
export const scoreNames = ["stress", "variance", "jump-residual"] as const;
export type ScoreName = (typeof scoreNames)[number];

/** Stands in a score's place where no window is left out. */
export const ALL_WINDOWS = "all-windows";
