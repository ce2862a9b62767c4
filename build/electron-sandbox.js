import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRoot, SetupError } from './scripting.js';

const SET_USER_ID = 0o4000;

/** Ubuntu 24.04 lets any user make the namespace, but not take a user id in it. */
function mayUseNamespaces() {
  const { status, error } = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  // Without the tool nothing is known, and Electron may well start.
  return error !== undefined || status === 0;
}

/**
 * On Linux, Chromium's sandbox needs user namespaces or a helper that runs as root, and aborts
 * without either. Throws the remedy instead.
 * @param {string} electron the executable
 */
export function requireSandbox(
  electron,
  isExempt = process.platform !== 'linux' || isRoot(),
  hasNamespaces = mayUseNamespaces,
) {
  if (isExempt) return;
  const helper = join(dirname(electron), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if ((stats?.uid === 0 && stats.mode & SET_USER_ID) || hasNamespaces()) return;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new SetupError(
    "This system restricts user namespaces, as Ubuntu 24.04 does, so Electron's sandbox cannot start.\n" +
      'Give its helper the rights that it needs, once:\n\n' +
      `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}\n\n` +
      'Or install the .deb, which does that: see docs/install.md.',
  );
}
