import { join } from 'node:path';
import { app, ipcMain, nativeTheme, type BrowserWindow } from 'electron';
import { messageOf } from '../../engine/problems/diagnostic.ts';
import { CALL_CHANNEL } from '../ipc/bridge.ts';
import { createHandlers } from './handlers/index.ts';
import { PlayDesk } from './hands/play-desk.ts';
import { PluginLibrary } from './plugins/plugin-library.ts';
import { CommandConsent } from './runs/command-consent.ts';
import { JobQueue } from './runs/job-queue.ts';
import { RunLibrary } from './runs/run-library.ts';
import type { Services } from './services.ts';
import { APP_URL } from './shell/app-origin.ts';
import type { Desktop } from './shell/desktop.ts';
import { dispatch } from './shell/dispatcher.ts';
import { electronDesktop } from './shell/electron-desktop.ts';
import { installMenu } from './shell/menu.ts';
import { Notices } from './shell/notices.ts';
import { serveApp } from './shell/protocol.ts';
import { lockDown } from './shell/security.ts';
import { SettingsFile } from './shell/settings-file.ts';
import { createWindow } from './shell/window.ts';
import { describePlugins, processPool, queryProcess } from './workers/process-pool.ts';
import { Queries } from './workers/queries.ts';
import { SolverDesk } from './workers/solver-desk.ts';
import { Drafts } from './workspace/drafts.ts';
import { leaveWorkspace } from './workspace/leave-workspace.ts';
import { OpenWorkspace } from './workspace/open-workspace.ts';
import { ResolvedBots } from './workspace/resolved-bots.ts';

function askBeforeClosing(window: BrowserWindow, services: Services): void {
  window.on('close', (event) => {
    const { runs, drafts, play } = services;
    if (!runs.queue.isBusy && drafts.list().length === 0 && play.unsavedHands === 0) return;
    event.preventDefault();
    leaveWorkspace(services, 'Quit').then(
      (mayClose) => mayClose && window.close(),
      (error: unknown) => services.notices.add(messageOf(error)),
    );
  });
}

/** Puts the app together, once Electron is ready. */
export function startApp(defaultWorkspace: string): void {
  lockDown();
  serveApp(join(import.meta.dirname, '../renderer'));

  const notices = new Notices();
  const warn = (message: string): void => notices.add(message);
  const settingsFile = join(app.getPath('userData'), 'settings.json');
  const settings = new SettingsFile(settingsFile, warn);
  nativeTheme.themeSource = settings.current.theme;

  installMenu((event, payload) => desktop.emit(event, payload));
  const window = createWindow(settings);
  const desktop: Desktop = electronDesktop(window, () => workspace.current.root);
  notices.onAdded = () => desktop.emit('notices.added', undefined);

  const workspace = new OpenWorkspace({ desktop, settings, notices }, defaultWorkspace);
  const drafts = new Drafts(join(app.getPath('userData'), 'drafts'), { workspace, warn });
  const pool = processPool();
  const queries = new Queries(pool, queryProcess);
  const solver = new SolverDesk(() => processPool(1));
  const jobQueue = new JobQueue({ desktop, settings, pool });
  const runs = new RunLibrary({ desktop, settings, workspace, pool, jobQueue });
  const plugins = new PluginLibrary({
    desktop,
    settings,
    notices,
    runs,
    pool,
    describe: describePlugins,
  });
  const { registry } = plugins;
  const consent = new CommandConsent(desktop);
  const services = {
    desktop,
    settings,
    notices,
    workspace,
    drafts,
    solver,
    play: new PlayDesk({ desktop, workspace }),
    bots: new ResolvedBots(consent),
    plugins,
    registry,
    pool,
    queries,
    jobQueue,
    runs,
    consent,
  };

  const handlers = createHandlers(services);
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, method: unknown, request: unknown) =>
    dispatch(handlers, { senderUrl: senderFrame?.url, method, request }),
  );

  askBeforeClosing(window, services);
  app.on('second-instance', () => window.show());
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => {
    pool.close();
    queries.close();
    solver.close();
    settings.flush();
    drafts.flush();
  });
  void window.loadURL(APP_URL);
  void plugins.loadApproved();
}
