import { buildApp } from './bundles.js';
import { provideElectron } from './electron-runtime.js';
import { requireSandbox } from './electron-sandbox.js';
import { runInForeground, tool } from './scripting.js';
import { onSomeDisplay, provideLibrariesFor } from './system-packages.js';

/** Builds the app, and returns an Electron executable that can start on this system. */
export async function prepareDesktop() {
  buildApp();
  const electron = await provideElectron();
  provideLibrariesFor(electron);
  requireSandbox(electron);
  return electron;
}

/**
 * @param {string[]} playwrightArgs
 * @returns {Promise<number>} the exit code
 */
export async function testDesktop(playwrightArgs) {
  await prepareDesktop();
  const playwright = tool('@playwright/test', 'playwright');
  return runInForeground(onSomeDisplay([...playwright, 'test', ...playwrightArgs]));
}
