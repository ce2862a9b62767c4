import type { Desktop } from './desktop.ts';
import type { Notices } from './notices.ts';
import type { SettingsFile } from './settings-file.ts';

/** The services that all the others are built on. */
export interface Shell {
  readonly desktop: Desktop;
  readonly settings: SettingsFile;
  readonly notices: Notices;
}
