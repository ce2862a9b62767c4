import { z } from 'zod';
import type { FileKind } from '../../host/workspace/workspace-names.ts';
import type { FileContent, SaveOutcome, WorkspaceFile } from '../../host/workspace/workspace.ts';
import { method, path } from '../declare.ts';

export type { FileKind, WorkspaceFile };

export interface WorkspaceListing {
  readonly root: string;
  readonly name: string;
  readonly files: readonly WorkspaceFile[];
}

const kind = z.enum(['bot', 'simulation', 'sweep']);
const name = z.string();
const fileType = z.strictObject({ name, extensions: z.array(z.string().regex(/^\w+$/)).min(1) });

export const workspaceMethods = {
  'workspace.list': method().returns<WorkspaceListing>(),
  /** Asks for a folder. If the user picks one, the window reloads on it. */
  'workspace.open': method().returns(),
  'workspace.addExamples': method().returns(),
  'files.read': method({ path }).returns<FileContent>(),
  'files.save': method({
    path,
    text: z.string(),
    revision: z.string().optional(),
  }).returns<SaveOutcome>(),
  'files.create': method({ kind, name, text: z.string().optional() }).returns<string>(),
  'files.duplicate': method({ path, name }).returns<string>(),
  'files.rename': method({ path, name }).returns<string>(),
  'files.trash': method({ path }).returns(),
  'files.reveal': method({ path }).returns(),
  /** Asks for a file anywhere, which other methods then accept. Null if the user declines. */
  'files.pick': method({ title: z.string(), type: fileType }).returns<string | null>(),
  /** Asks where to write the content. Returns that path, or null if the user declines. */
  'files.export': method({
    suggestedName: name,
    type: fileType,
    content: z.union([z.string(), z.instanceof(Uint8Array)]),
  }).returns<string | null>(),
};

export interface WorkspaceEvents {
  /** Config files and run folders that were added, changed or removed, by us or anyone else. */
  'workspace.changed': { readonly paths: readonly string[] };
  'files.renamed': { readonly from: string; readonly to: string };
}
