/** The user's files or settings are at fault. The message names the cause, and is shown without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** A count as it appears in messages, the same in every locale. */
export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
