import { basename } from 'node:path';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileError, onFile } from '../../host/files/text-files.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { workspaceMethods } from '../../ipc/features/workspace.ts';
import { leaveWorkspace } from '../workspace/leave-workspace.ts';
import { saveAs } from '../shell/save-as.ts';
import type { Services } from '../services.ts';

export function workspaceHandlers(services: Services): Handlers<typeof workspaceMethods> {
  const { desktop, workspace, runs } = services;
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
      if (!(await leaveWorkspace(services, 'Open Workspace'))) return;
      await workspace.switchTo(next);
      desktop.reloadWindow();
    },
    'workspace.addExamples': () => workspace.current.addExamples(),
    'files.read': ({ path }) => workspace.current.read(path),
    'files.save': ({ path, text, revision }) => workspace.current.save(path, text, revision),
    'files.create': ({ kind, name, text }) => workspace.current.create(kind, name, text),
    'files.duplicate': ({ path, name }) => workspace.current.duplicate(path, name),
    'files.rename'({ path, name }) {
      const to = workspace.current.rename(path, name);
      desktop.emit('files.renamed', { from: path, to });
      return to;
    },
    async 'files.trash'({ path }) {
      const entry = workspace.current.resolveEntry(path);
      if (runs.queue.find(entry)) throw new InputError('Cancel this run before you remove it.');
      await desktop.moveToTrash(entry).catch((error: unknown) => {
        throw fileError(path, `it could not be moved to the trash (${messageOf(error)})`);
      });
    },
    'files.reveal': ({ path }) => desktop.reveal(workspace.current.access.resolve(path)),
    async 'files.pick'({ title, type }) {
      const path = await desktop.pickFile(title, type);
      if (path === undefined) return null;
      workspace.current.access.grant(path);
      return workspace.current.shortPathOf(path);
    },
    'files.export': ({ suggestedName, type, content }) =>
      saveAs(services, { name: suggestedName, types: [type] }, (path) =>
        onFile(path, () => replaceFile(path, Buffer.from(content))),
      ),
  };
}
