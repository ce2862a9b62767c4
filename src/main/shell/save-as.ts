import { basename, join } from 'node:path';
import type { OpenWorkspace } from '../workspace/open-workspace.ts';
import type { Desktop, FileType } from './desktop.ts';

export interface SavingNeeds {
  readonly desktop: Desktop;
  readonly workspace: OpenWorkspace;
}

/** The answers to a question about something unsaved. */
export const [SAVE, DISCARD] = ['Save', 'Don’t Save'];

/** Asks where to export, and has it written there. Returns the path, or null if the user declines. */
export async function saveAs(
  { desktop, workspace }: SavingNeeds,
  suggestion: { name: string; types: FileType[] },
  write: (path: string) => unknown,
): Promise<string | null> {
  const suggestedPath = join(workspace.current.root, basename(suggestion.name));
  const path = await desktop.pickSavePath(suggestedPath, suggestion.types);
  if (path === undefined) return null;
  await write(path);
  workspace.current.access.grant(path);
  return path;
}
