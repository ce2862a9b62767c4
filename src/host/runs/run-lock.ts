import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { errorCodeOf, fileError } from '../files/text-files.ts';

const LOCK_NAME = /^writer\.(\d+)\.(.*)\.lock$/;

const heldHere = new Set<string>();

/**
 * Claims a run folder for writing, and returns the function that releases it. Each claimant first
 * leaves a file of its own and then looks for others, so two can never both miss each other.
 */
export function lockRun(folder: string): () => void {
  const realFolder = realpathSync(folder);
  const thisHost = encodeURIComponent(hostname());
  const ownName = `writer.${process.pid}.${thisHost}.lock`;
  if (heldHere.has(realFolder)) throw fileError(folder, 'this run is already being played');
  writeFileSync(join(realFolder, ownName), '');
  heldHere.add(realFolder);
  const release = (): void => {
    heldHere.delete(realFolder);
    rmSync(join(realFolder, ownName), { force: true });
  };

  for (const name of readdirSync(realFolder)) {
    const [, pid, host] = LOCK_NAME.exec(name) ?? [];
    if (pid === undefined || name === ownName) continue;
    const file = join(realFolder, name);
    if (host === thisHost && !isOwnerAlive(file, Number(pid))) {
      rmSync(file, { force: true });
      continue;
    }
    release();
    const owner = host === thisHost ? `process ${pid}` : `process ${pid} on ${host}`;
    throw fileError(
      folder,
      `this run is being written by ${owner}; if it has ended, delete ${name}`,
    );
  }
  return release;
}

/** Whether another program holds the folder now. */
export function isLockedByOther(folder: string): boolean {
  const thisHost = encodeURIComponent(hostname());
  return (existsSync(folder) ? readdirSync(folder) : []).some((name) => {
    const [, pid, host] = LOCK_NAME.exec(name) ?? [];
    if (pid === undefined) return false;
    return (
      host !== thisHost ||
      (Number(pid) !== process.pid && isOwnerAlive(join(folder, name), Number(pid)))
    );
  });
}

function isOwnerAlive(lockFile: string, pid: number): boolean {
  // After a restart, the same number may belong to some other program.
  const lockedAt = statSync(lockFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (lockedAt < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}

/** A killed process answers to its number until its parent collects it, which may be never. */
function isZombie(pid: number): boolean {
  const status = `/proc/${pid}/status`;
  return existsSync(status) && /^State:\s+Z/m.test(readFileSync(status, 'utf8'));
}
