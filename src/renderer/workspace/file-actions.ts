import { Copy, FolderOpen, Pencil, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { type CommandId, COMMANDS } from '../../ipc/commands.ts';
import type { FileKind, WorkspaceFile } from '../../ipc/features/workspace.ts';
import type { MenuItem } from '../components/menu-item.ts';
import { useDocuments } from '../editor/documents-store.ts';
import { useTabs } from '../editor/tabs-store.ts';
import { call } from '../ipc.ts';
import { useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import { askForText, askToChoose, type TextQuestion } from '../shell/questions.ts';
import { SCREENS, screensThatOpen } from '../shell/screens.ts';
import { FILE_KIND_IDS, FILE_KINDS } from './file-kinds.ts';
import { renameChoice, replacementChoice } from './referrers.ts';
import { focusEntry, neighbourOf } from './sidebar-focus.ts';
import { useWorkspace } from './workspace-store.ts';

/** Asks for a name until `submit` takes it, and gives the path that came of it. */
async function askForName(
  question: Omit<TextQuestion<string>, 'label'>,
): Promise<string | undefined> {
  const path = await askForText({ ...question, label: 'Name' });
  await useWorkspace().refresh();
  return path;
}

function stemOf({ name }: WorkspaceFile): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** Asks for a name, then writes and opens the file. Without `text` it is a small valid one. */
export async function createFile(
  kind: FileKind,
  suggestedName = `my_${kind}`,
  text?: string,
): Promise<void> {
  const path = await askForName({
    title: `New ${kind}`,
    initial: suggestedName,
    action: 'Create',
    submit: (name) => call('files.create', { kind, name, text }),
  });
  if (path) useNavigation().openFile({ kind, path });
}

async function duplicateFile(file: WorkspaceFile): Promise<void> {
  const path = await askForName({
    title: `Duplicate ${file.name}`,
    initial: `${stemOf(file)}_copy`,
    action: 'Duplicate',
    submit: (name) => call('files.duplicate', { path: file.path, name }),
  });
  if (path) useNavigation().openFile({ kind: file.kind, path });
}

export async function renameFile(file: WorkspaceFile): Promise<void> {
  const alongside = await renameChoice(file.path);
  const to = await askForName({
    title: `Rename ${file.name}`,
    initial: stemOf(file),
    action: 'Rename',
    alongside,
    submit: (name) => call('files.rename', { path: file.path, name }),
  });
  if (to && alongside?.chosen.value) await call('files.redirect', { from: file.path, to });
  await focusEntry(to ?? file.path);
}

/** For a file or a run. */
export async function moveToTrash({ name, path }: { name: string; path: string }): Promise<void> {
  const documents = useDocuments();
  const isDirty = documents.get(path)?.isDirty;
  const loss = isDirty ? ', but without its unsaved changes' : '';
  const alongside = await replacementChoice(path);
  const choice = await askToChoose({
    title: `Move ${name} to the trash?`,
    description: `You can restore ${path} from your system’s trash${loss}.`,
    choices: [isDirty ? 'Drop changes and move to trash' : 'Move to trash'],
    alongside,
  });
  if (!choice) return focusEntry(path);
  const neighbour = neighbourOf(path);
  await call('files.trash', { path });
  if (isDirty) await documents.revert(path);
  useTabs().remove(path);
  const replacement = alongside?.chosen.value;
  if (replacement) await call('files.redirect', { from: path, to: replacement });
  await useWorkspace().refresh();
  await focusEntry(neighbour);
}

/** The end of the menu of a file or a run. */
export function entryMenuOf(entry: { name: string; path: string }): MenuItem[] {
  return [
    {
      label: 'Show in file manager',
      icon: FolderOpen,
      run: () => call('files.reveal', { path: entry.path }),
    },
    { label: 'Move to trash…', icon: Trash2, shortcut: 'Del', run: () => moveToTrash(entry) },
  ];
}

export function fileMenuOf(file: WorkspaceFile): MenuItem[] {
  return [
    ...screensThatOpen(file.kind).map((id) => ({
      label: `Open in ${COMMANDS[`screen.${id}`].label}`,
      icon: SCREENS[id].icon,
      run: () => useNavigation().go(id, { path: file.path }),
    })),
    { label: 'Duplicate…', icon: Copy, run: () => duplicateFile(file) },
    { label: 'Rename…', icon: Pencil, shortcut: 'F2', run: () => renameFile(file) },
    ...entryMenuOf(file),
  ];
}

export function useWorkspaceCommands(): void {
  for (const kind of FILE_KIND_IDS) useCommand(FILE_KINDS[kind].newCommand, () => createFile(kind));
  const [workspace, navigation] = [useWorkspace(), useNavigation()];
  const shown = computed(() => workspace.files.find(({ path }) => path === navigation.currentPath));
  const onShown = (id: CommandId, act: (file: WorkspaceFile) => unknown): void =>
    useCommand(
      id,
      () => shown.value && act(shown.value),
      () => shown.value !== undefined,
    );
  onShown('file.duplicate', duplicateFile);
  onShown('file.rename', renameFile);
  onShown('file.trash', moveToTrash);
  useCommand('workspace.open', () => call('workspace.open'));
  useCommand('workspace.reveal', () => call('files.reveal', { path: '.' }));
  useCommand('workspace.addExamples', () => call('workspace.addExamples'));
}
