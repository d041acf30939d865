import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { InputError } from '../../text/problem.js';
import { onDisk } from '../files/disk.js';

/** A lock's holder touches it every second, and a lock that is left alone for this long has expired. */
const STALE_MILLISECONDS = 6000;
const LOOK_MILLISECONDS = 100;

export interface Lock {
  /** Whether it expired, as when this process was suspended, and another run has taken it. */
  isLost: boolean;
  release(): void;
}

function tryLock(folder: string, lockfilePath: string): Lock | undefined {
  mkdirSync(dirname(lockfilePath), { recursive: true });
  try {
    const onCompromised = (): void => {
      lock.isLost = true;
    };
    const release = lockSync(folder, { lockfilePath, stale: STALE_MILLISECONDS, update: 1000, onCompromised });
    const lock: Lock = { isLost: false, release };
    return lock;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}

/** Watches another's lock only until it shows a sign of life, or expires. */
export async function lockFolder(folder: string, lockPath: string, signal?: AbortSignal): Promise<Lock> {
  const touchedAt = (): number | undefined => statSync(lockPath, { throwIfNoEntry: false })?.mtimeMs;
  for (let waited = 0; ; waited += LOOK_MILLISECONDS) {
    const lock = onDisk(folder, () => tryLock(folder, lockPath));
    if (lock) return lock;
    const before = touchedAt();
    await setTimeout(LOOK_MILLISECONDS);
    signal?.throwIfAborted();
    if (touchedAt() !== before)
      throw new InputError('another run is writing to this folder. Wait for it, or choose another --out.', {
        file: folder,
      });
    // A machine whose clock runs ahead leaves a lock that would not expire by this one's.
    if (waited > STALE_MILLISECONDS + 2000) onDisk(folder, () => rmSync(lockPath, { recursive: true, force: true }));
  }
}
