import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';

export function launchApp(
  home: string,
  [executablePath, ...args]: readonly string[],
): Promise<ElectronApplication> {
  const env = { ...process.env, HOLDEM_LAB_HOME: home };
  return _electron.launch({ executablePath, args, env });
}

/** The workspace's pane, once it lists the bundled files. */
export async function filledWorkspace(page: Page): Promise<Locator> {
  const workspace = page.getByRole('complementary', { name: 'Workspace' });
  await workspace.getByTitle('sweeps/example.toml').waitFor();
  return workspace;
}
