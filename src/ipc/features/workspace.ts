import { z } from 'zod';
import type { FileKind } from '../../host/workspace/workspace-names.ts';
import type { FileContent, SaveOutcome, WorkspaceFile } from '../../host/workspace/workspace.ts';
import { method, path } from '../declare.ts';
import type { Draft } from './drafts.ts';

export type { FileKind, WorkspaceFile };

export interface WorkspaceListing {
  readonly root: string;
  readonly name: string;
  readonly files: readonly WorkspaceFile[];
}

/** Bundled bots that a text names, though the workspace has a copy that plays otherwise. */
export interface EditedCopies {
  readonly names: readonly string[];
  /** The text that plays the copies. */
  readonly mended: string;
}

const kind = z.enum(['bot', 'simulation', 'sweep', 'panel', 'training', 'test']);
const name = z.string();
const fileType = z.strictObject({ name, extensions: z.array(z.string().regex(/^\w+$/)).min(1) });

export const workspaceMethods = {
  'workspace.list': method().returns<WorkspaceListing>(),
  /** Asks for a folder. If the user picks one, the window reloads on it. */
  'workspace.open': method().returns(),
  'workspace.addExamples': method().returns(),
  /** The first error of each file that has one, by path. */
  'workspace.broken': method().returns<Record<string, string>>(),
  'files.read': method({ path }).returns<FileContent>(),
  'files.save': method({
    path,
    text: z.string(),
    revision: z.string().optional(),
  }).returns<SaveOutcome>(),
  /** Asks where to write a file's text. Returns that path, or null if the user declines. */
  'files.saveAs': method({ path, text: z.string() }).returns<string | null>(),
  'files.create': method({ kind, name, text: z.string().optional() }).returns<string>(),
  'files.duplicate': method({ path, name }).returns<string>(),
  'files.rename': method({ path, name }).returns<string>(),
  'files.referrers': method({ path }).returns<string[]>(),
  /** Makes the files that refer to `from` refer to another file, or to a bundled bot by its name. */
  'files.redirect': method({ from: path, to: path }).returns(),
  'files.editedCopies': method({ path, text: z.string() }).returns<EditedCopies>(),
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
  /** A rename or a removal has reached into this unsaved text. */
  'drafts.changed': Draft;
}
