import { basename, join } from 'node:path';
import type { FileType } from './desktop.ts';
import type { Services } from '../services.ts';

/** Asks where to export, and has it written there. Returns the path, or null if the user declines. */
export async function saveAs(
  { desktop, workspace }: Services,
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
