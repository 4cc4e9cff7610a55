import { existsSync, mkdirSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Cache } from "./cache.js";
import { ifPossible } from "./disk.js";
import { ownedName, ownerLives, startHeartbeat, touch } from "./owner.js";

export interface Claim {
  /** Empty, for the job's files. */
  folder: string;
  /** False once another run has taken this process for dead, as after a long sleep, and removed its files. */
  isHeld(): boolean;
  release(): Promise<void>;
}

/**
 * Keeps other runs from doing the same job. Each announces itself and then looks for rivals, so at most one goes on.
 * Undefined where there is a rival.
 */
export async function claimJob(cache: Cache, key: string): Promise<Claim | undefined> {
  if (cache.claimsOn(key).some(ownerLives)) return undefined;
  const mine = cache.path("work", key, ownedName());
  const [folder, token] = [join(mine, "files"), join(mine, "held")];
  mkdirSync(folder, { recursive: true });
  writeFileSync(token, "");
  const stopHeartbeat = startHeartbeat(() => touch(mine));
  const release = async (): Promise<void> => {
    stopHeartbeat();
    await cache.remove(mine);
    ifPossible(() => rmdirSync(dirname(mine)));
  };
  const rivals = cache.claimsOn(key).filter((path) => path !== mine);
  if (rivals.some(ownerLives)) {
    await release();
    return undefined;
  }
  for (const rival of rivals) await cache.remove(rival).catch(() => {});
  return { folder, isHeld: () => existsSync(token), release };
}
