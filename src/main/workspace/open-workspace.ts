import { existsSync } from 'node:fs';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { watchWorkspace, type WorkspaceWatch } from '../../host/workspace/workspace-watch.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import type { Shell } from '../shell/shell.ts';

/** The workspace that the window shows. It is watched, and remembered for the next start. */
export class OpenWorkspace {
  readonly #shell: Shell;
  #workspace: Workspace;
  #watch: WorkspaceWatch;

  constructor(shell: Shell, defaultFolder: string) {
    this.#shell = shell;
    this.#workspace = this.#openRemembered() ?? Workspace.open(defaultFolder);
    this.#watch = this.#startWatching();
  }

  get current(): Workspace {
    return this.#workspace;
  }

  /** A listing made after this misses no later change. */
  get watched(): Promise<void> {
    return this.#watch.ready;
  }

  /** The folders of this workspace and of the remembered one, if they are no longer there. */
  get lostRoots(): string[] {
    const roots = [this.#workspace.root, this.#shell.settings.current.workspace];
    return roots.filter((root) => root !== undefined).filter((root) => !existsSync(root));
  }

  async switchTo(workspace: Workspace): Promise<void> {
    await this.#watch.close();
    this.#workspace = workspace;
    this.#watch = this.#startWatching();
    this.#shell.settings.update({ workspace: workspace.root });
  }

  #openRemembered(): Workspace | undefined {
    const folder = this.#shell.settings.current.workspace;
    if (folder === undefined) return undefined;
    try {
      // Not made anew: its disk may just be unplugged.
      const hint =
        'If you moved it, open it with File > Open Workspace, and unsaved changes follow';
      if (!existsSync(folder)) throw new Error(`${folder} is missing. ${hint}`);
      return Workspace.open(folder);
    } catch (error) {
      this.#shell.notices.add(`The default workspace was opened, because ${messageOf(error)}.`);
      return undefined;
    }
  }

  #startWatching(): WorkspaceWatch {
    const { desktop, notices } = this.#shell;
    return watchWorkspace(
      this.#workspace,
      (paths) => desktop.emit('workspace.changed', { paths }),
      (error) => notices.add(`Changes by other programs may go unnoticed: ${messageOf(error)}`),
    );
  }
}
