import {
  clipboard,
  dialog,
  nativeTheme,
  safeStorage,
  shell,
  type BrowserWindow,
  type OpenDialogOptions,
} from 'electron';
import { EVENT_CHANNEL } from '../../ipc/bridge.ts';
import type { Desktop } from './desktop.ts';
import { enableMenuItems } from './menu.ts';
import { printToPdf } from './print-to-pdf.ts';

/** `homeFolder` is where open dialogs start. */
export function electronDesktop(window: BrowserWindow, homeFolder: () => string): Desktop {
  const pick = async (options: OpenDialogOptions): Promise<string | undefined> =>
    (await dialog.showOpenDialog(window, { defaultPath: homeFolder(), ...options })).filePaths[0];

  return {
    emit(event, payload) {
      if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event, payload);
    },
    pickFolder: (title) => pick({ title, properties: ['openDirectory', 'createDirectory'] }),
    pickFile: (title, type) => pick({ title, filters: [type], properties: ['openFile'] }),
    async pickSavePath(defaultPath, filters) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath,
        filters,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled ? undefined : filePath;
    },
    async choose({ choices, ...texts }) {
      const answers = { buttons: [...choices, 'Cancel'], defaultId: 0, cancelId: choices.length };
      const question = { type: 'warning' as const, ...texts, ...answers };
      return choices.at((await dialog.showMessageBox(window, question)).response);
    },
    async confirm({ message, detail, action }) {
      const choices = { buttons: [action, 'Cancel'], defaultId: 1, cancelId: 1 };
      const question = { type: 'question' as const, message, detail, ...choices };
      return (await dialog.showMessageBox(window, question)).response === 0;
    },
    printToPdf,
    moveToTrash: (path) => shell.trashItem(path),
    reveal: (path) => shell.showItemInFolder(path),
    copyText: (text) => void clipboard.writeText(text),
    setTheme(theme) {
      nativeTheme.themeSource = theme;
    },
    enableCommands: enableMenuItems,
    reloadWindow: () => window.webContents.reload(),
    keychain: {
      isAvailable: () => safeStorage.isEncryptionAvailable(),
      seal: (text) => safeStorage.encryptString(text).toString('base64'),
      unseal: (sealed) => safeStorage.decryptString(Buffer.from(sealed, 'base64')),
    },
  };
}
