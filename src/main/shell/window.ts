import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import type { SettingsFile } from './settings-file.ts';

const DEFAULT_SIZE = { width: 1360, height: 860 };
const MINIMUM_SIZE = { minWidth: 900, minHeight: 560 };

/** The page's own `--surface`, so that nothing flashes before it loads. */
const BACKGROUNDS = { dark: '#14171c', light: '#ffffff' };

/** The monitor that the window was last on may have been unplugged. */
function isOnSomeDisplay({ x, y, width, height }: Rectangle): boolean {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  return screen.getAllDisplays().some(({ workArea: area }) => {
    const [across, down] = [middleX - area.x, middleY - area.y];
    return across >= 0 && across < area.width && down >= 0 && down < area.height;
  });
}

export function createWindow(settings: SettingsFile): BrowserWindow {
  const remembered = settings.current.window;
  const window = new BrowserWindow({
    ...(remembered && isOnSomeDisplay(remembered) ? remembered : DEFAULT_SIZE),
    ...MINIMUM_SIZE,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (remembered?.isMaximized) window.maximize();
  window.on('close', () => {
    settings.update({ window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() } });
  });
  return window;
}
