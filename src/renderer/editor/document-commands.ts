import { computed } from 'vue';
import { counted } from '../../../engine/config/wording.ts';
import { call } from '../ipc.ts';
import { useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import { showToast } from '../shell/toasts.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import { useDocuments } from './documents-store.ts';
import { connectEditMenu } from './edit-menu.ts';
import { useTabs } from './tabs-store.ts';

/** What holds for open documents on every screen, from the start. */
export function useDocumentCommands(): void {
  const [documents, navigation, workspace] = [useDocuments(), useNavigation(), useWorkspace()];
  const tabs = useTabs();
  connectEditMenu();

  useCommand('file.saveAll', documents.saveAll, () => documents.unsaved.length > 0);
  const shown = computed(() => documents.get(navigation.currentPath ?? ''));
  async function saveAs(path: string): Promise<void> {
    const to = await documents.saveAs(path);
    if (to === undefined || to === path) return;
    await workspace.refresh();
    const file = workspace.files.find((one) => one.path === to);
    tabs.remove(path);
    if (file) navigation.openFile(file);
    else navigation.go('editor', { path: to });
  }

  useCommand(
    'file.saveAs',
    () => shown.value && saveAs(shown.value.path),
    () => shown.value !== undefined,
  );
  useCommand('file.open', async () => {
    const type = { name: 'TOML', extensions: ['toml'] };
    const path = await call('files.pick', { title: 'Open a bot, simulation or sweep', type });
    if (path) navigation.go('editor', { path });
  });

  void documents.whenRestored().then(() => {
    const { unsaved } = documents;
    if (unsaved.length === 0) return;
    showToast({
      message: `Unsaved changes to ${counted(unsaved.length, 'file')} were restored.`,
      action: { label: 'Show', run: () => navigation.go('editor', { path: unsaved[0].path }) },
    });
  });
}
