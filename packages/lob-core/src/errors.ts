/** The user's files or settings are at fault. The message names the cause, and is shown without a stack trace. */
export class InputError extends Error {
  override name = "InputError";

  /** By name, since a paper outside this repository may load another copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isOne = value instanceof Error && value.name === "InputError";
    return (this === InputError && isOne) || super[Symbol.hasInstance](value);
  }
}

/** A count as it appears in messages, the same in every locale. */
export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** A count and the words that agree with it: "1 job", "2 jobs", or with `counted(n, "job is", "jobs are")`. */
export function counted(count: number, one: string, several = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : several}`;
}

/** The first ten names, and how many more there are. */
export function formatList(names: readonly string[]): string {
  return names.slice(0, 10).join(", ") + (names.length > 10 ? ` and ${formatCount(names.length - 10)} more` : "");
}
