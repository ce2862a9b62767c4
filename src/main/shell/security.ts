import { app, session } from 'electron';
import { APP_URL } from './app-origin.ts';

/** Electron allows all of these unless told otherwise. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-attach-webview', (event) => event.preventDefault());
    page.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === APP_URL;
      if (!isReload) event.preventDefault();
    });
  });
}
