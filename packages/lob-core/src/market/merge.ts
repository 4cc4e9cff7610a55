import { compareInstants } from "./clock.js";
import type { Instant } from "./events.js";

/** A stream of rows that waits at one of them. */
export interface Cursor {
  /** The time of the waiting row. */
  readonly time: Instant;
  /** Moves to the first or next row; false at the end. It returns a promise only when it must read on. */
  next(): boolean | Promise<boolean>;
  /** Writes the waiting row to its tape. */
  play(): void;
}

/**
 * Plays streams together in time order, keeping each one's own order. Of equal times the earlier-listed goes first,
 * so list trades before books.
 */
export async function mergeInTime(cursors: readonly Cursor[]): Promise<void> {
  const live: Cursor[] = [];
  for (const cursor of cursors) if (await cursor.next()) live.push(cursor);
  while (live.length > 0) {
    let first = 0;
    for (let at = 1; at < live.length; at++) if (compareInstants(live[at]!.time, live[first]!.time) < 0) first = at;
    const cursor = live[first]!;
    cursor.play();
    const more = cursor.next();
    if (more !== true && !(await more)) live.splice(first, 1);
  }
}
