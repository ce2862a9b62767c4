import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { FILE_FOLDERS } from './workspace-names.ts';
import { RUNS_FOLDER, type Workspace } from './workspace.ts';

/** Editors save in several steps, and a checkout touches many files: report them once. */
const QUIET_MS = 80;

export interface WorkspaceWatch {
  /** Changes from here on are noticed. */
  readonly ready: Promise<void>;
  close(): Promise<void>;
}

/** Reports config files that change, and runs that come, go, start or stop. */
export function watchWorkspace(
  workspace: Workspace,
  onChange: (paths: string[]) => void,
  onError: (error: unknown) => void,
): WorkspaceWatch {
  const configFolders: string[] = Object.values(FILE_FOLDERS);
  const isWatched = (path: string): boolean => {
    const [top, ...rest] = relative(workspace.root, path).split(sep);
    if (rest.some((name) => name.startsWith('.'))) return false;
    // A run's log changes with every batch, but its lock comes and goes when another program plays it.
    const isRunEvent = rest.length <= 1 || (rest.length === 2 && rest[1].endsWith('.lock'));
    return top === '' || configFolders.includes(top) || (top === RUNS_FOLDER && isRunEvent);
  };
  const watcher = watch(workspace.root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => !isWatched(path),
  });

  const changed = new Set<string>();
  let report: NodeJS.Timeout | undefined;
  watcher.on('error', onError).on('all', (_event, path) => {
    changed.add(workspace.shortPathOf(path));
    report ??= setTimeout(() => {
      report = undefined;
      const paths = [...changed];
      changed.clear();
      onChange(paths);
    }, QUIET_MS);
  });
  return {
    ready: new Promise((resolve) => watcher.once('ready', resolve)),
    async close() {
      await watcher.close();
      clearTimeout(report);
    },
  };
}
