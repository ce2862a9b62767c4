import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '../../engine/problems/diagnostic.ts';
import { productName, version } from '../../package.json' with { type: 'json' };
import { declareAppScheme } from './shell/protocol.ts';
import { startApp } from './start-app.ts';

/** If set, everything that the app keeps goes in this folder. */
const home = process.env.HOLDEM_LAB_HOME;

app.setName(productName);
app.setAboutPanelOptions({ applicationName: productName, applicationVersion: version });
app.setPath(
  'userData',
  home ? resolve(home, 'profile') : join(app.getPath('appData'), productName),
);
declareAppScheme();

if (app.requestSingleInstanceLock()) {
  // Not awaited: Electron does not become ready until this module has finished loading.
  app
    .whenReady()
    .then(() =>
      startApp(home ? resolve(home, 'workspace') : join(app.getPath('documents'), productName)),
    )
    .catch((error: unknown) => {
      console.error(error);
      dialog.showErrorBox(`${productName} could not start`, messageOf(error));
      app.exit(1);
    });
} else {
  app.quit();
}
