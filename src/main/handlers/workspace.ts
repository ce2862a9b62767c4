import { basename } from 'node:path';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileError, onFile } from '../../host/files/text-files.ts';
import { isRunFolder } from '../../host/runs/run-folder.ts';
import { isLockedByOther } from '../../host/runs/run-lock.ts';
import { editedCopies, usingCopies } from '../../host/workspace/bot-copies.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { workspaceMethods } from '../../ipc/features/workspace.ts';
import type { Services } from '../services.ts';
import { saveAs } from '../shell/save-as.ts';
import { brokenFiles } from '../workspace/broken-files.ts';
import { redirectReferrers, referrersOf, renameFile, saveCopy } from '../workspace/file-changes.ts';
import { leaveWorkspace } from '../workspace/leave-workspace.ts';
import { grantPicked } from '../workspace/picked-path.ts';

export function workspaceHandlers(services: Services): Handlers<typeof workspaceMethods> {
  const { desktop, workspace, drafts, registry, runs } = services;
  return {
    async 'workspace.list'() {
      await workspace.watched;
      const { root } = workspace.current;
      return { root, name: basename(root), files: workspace.current.list() };
    },
    async 'workspace.open'() {
      const folder = await desktop.pickFolder('Open a workspace, or an empty folder for a new one');
      if (folder === undefined) return;
      const next = Workspace.open(folder);
      const { lostRoots } = workspace;
      // What cannot be saved where it was is taken along instead.
      const unsaved = workspace.current.exists ? drafts.list() : [];
      if (!(await leaveWorkspace(services, 'Open Workspace', unsaved))) return;
      await workspace.switchTo(next);
      for (const root of lostRoots) drafts.inherit(root);
      desktop.reloadWindow();
    },
    'workspace.addExamples': () => workspace.current.addExamples(),
    'workspace.broken': () => brokenFiles(workspace.current, registry),
    'files.read': ({ path }) => workspace.current.read(path),
    'files.save': ({ path, text, revision }) => workspace.current.save(path, text, revision),
    'files.create': ({ kind, name, text }) => workspace.current.create(kind, name, text),
    async 'files.saveAs'({ path, text }) {
      const types = [{ name: 'TOML', extensions: ['toml'] }];
      const to = await desktop.pickSavePath(workspace.current.access.resolve(path), types);
      return to === undefined ? null : saveCopy(services, path, to, text);
    },
    'files.duplicate': ({ path, name }) =>
      workspace.current.duplicate(path, name, drafts.find(path)?.text),
    'files.rename': ({ path, name }) => renameFile(services, path, name),
    'files.referrers': ({ path }) => referrersOf(services, path),
    'files.redirect': ({ from, to }) => redirectReferrers(services, from, to),
    'files.editedCopies'({ path, text }) {
      const { root, access } = workspace.current;
      const holder = { root, file: access.resolve(path), text };
      const names = editedCopies(holder, registry);
      return { names, mended: usingCopies(holder, names) };
    },
    async 'files.trash'({ path }) {
      const entry = workspace.current.resolveEntry(path);
      if (runs.queue.find(entry)) throw new InputError('Cancel this run before you remove it.');
      if (isRunFolder(entry) && isLockedByOther(entry)) {
        throw new InputError('Another program is playing this run. Stop it there first.');
      }
      await desktop.moveToTrash(entry).catch((error: unknown) => {
        throw fileError(path, `it could not be moved to the trash (${messageOf(error)})`);
      });
    },
    'files.reveal': ({ path }) => desktop.reveal(workspace.current.access.resolve(path)),
    'files.pick': async ({ title, type }) =>
      grantPicked(workspace, await desktop.pickFile(title, type)),
    'files.export': ({ suggestedName, type, content }) =>
      saveAs(services, { name: suggestedName, types: [type] }, (path) =>
        onFile(path, () => replaceFile(path, Buffer.from(content))),
      ),
  };
}
