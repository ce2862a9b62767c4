import type { CommandId } from '../../ipc/commands.ts';
import type { Events } from '../../ipc/contract.ts';
import type { Theme } from '../../ipc/features/shell.ts';

export interface FileType {
  readonly name: string;
  readonly extensions: string[];
}

/** What handlers need of Electron. They never import it, so they can be tested on plain Node. */
export interface Desktop {
  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void;
  /** The pickers give nothing if the user declines. */
  pickFolder(title: string): Promise<string | undefined>;
  pickFile(title: string, type: FileType): Promise<string | undefined>;
  pickSavePath(suggestion: string, types: FileType[]): Promise<string | undefined>;
  /** Gives the choice, or nothing for Cancel. The first is the default. */
  choose(question: {
    message: string;
    detail: string;
    choices: string[];
  }): Promise<string | undefined>;
  confirm(question: { message: string; detail: string; action: string }): Promise<boolean>;
  printToPdf(html: string): Promise<Uint8Array>;
  moveToTrash(path: string): Promise<void>;
  reveal(path: string): void;
  copyText(text: string): void;
  setTheme(theme: Theme): void;
  enableCommands(ids: readonly CommandId[]): void;
  reloadWindow(): void;
  /** Encrypts with a key from the system's keychain, which some Linux desktops lack. */
  readonly keychain: {
    isAvailable(): boolean;
    seal(text: string): string;
    /** Throws if the key is locked or gone. */
    unseal(sealed: string): string;
  };
}
