import { join } from 'node:path';
import { isInside } from '../../host/workspace/workspace-access.ts';

export const APP_SCHEME = 'app';
export const APP_URL = `${APP_SCHEME}://holdem-lab/`;

export function isAppUrl(url: string | undefined): boolean {
  return url?.startsWith(APP_URL) === true;
}

/** The file in `folder` that a URL names, or nothing if it names anything else. */
export function appFileOf(url: string, folder: string): string | undefined {
  if (!isAppUrl(url)) return undefined;
  try {
    const { pathname } = new URL(url);
    const file = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    return isInside(folder, file) ? file : undefined;
  } catch {
    return undefined;
  }
}
