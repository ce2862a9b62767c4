import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { APP_FOLDER, buildApp } from './bundles.js';
import { installDependencies } from './dependencies.js';
import { provideElectron } from './electron-runtime.js';
import { inTemporaryFolder, readJson, ROOT, runStep, say, tool } from './scripting.js';
import { onSomeDisplay, providePrograms } from './system-packages.js';
import { NOTICES_FILE } from './third-party-notices.js';

const PACKAGING = join(ROOT, 'build', 'packaging');
const RELEASE = join(ROOT, 'release');

/** `holdem-lab` is the command line's name. */
const EXECUTABLE = 'holdem-lab-desktop';
const AUTHOR = 'The Holdem Lab authors';

/** Makes the desktop app for this system, in `release/`. */
export async function packageApp() {
  installDependencies(PACKAGING);
  buildApp();
  const electron = await provideElectron();
  rmSync(RELEASE, { recursive: true, force: true });
  inTemporaryFolder((staging) => {
    stageApp(staging, electron);
    const builder = tool('electron-builder', 'electron-builder', PACKAGING);
    runStep([...builder, '--publish', 'never'], { cwd: staging });
    if (process.platform === 'linux') makeDebianPackage(staging);
  });
  say(`The app is in ${RELEASE}`);
}

/** Uses the app that the .deb has installed. */
export function testPackagedApp() {
  providePrograms({ xdotool: 'xdotool' });
  runStep(onSomeDisplay([...tool('tsx'), 'e2e/installed-app.ts', join('/usr/bin', EXECUTABLE)]));
}

/**
 * The bundles need no packages, so the app gets a manifest that names none.
 * @param {string} staging
 * @param {string} electron the runtime's executable
 */
function stageApp(staging, electron) {
  const { productName, version, description, license } = readJson(join(ROOT, 'package.json'));
  const manifest = {
    name: EXECUTABLE,
    desktopName: `${EXECUTABLE}.desktop`,
    productName,
    version,
    description,
    license,
    author: AUTHOR,
    type: 'module',
    main: 'out/main/index.js',
    build: builderSettings(electron),
  };
  writeFileSync(join(staging, 'package.json'), JSON.stringify(manifest));
  cpSync(APP_FOLDER, join(staging, 'out'), { recursive: true });
}

/** @param {string} electron */
function builderSettings(electron) {
  const runtime = process.platform === 'darwin' ? join(electron, '../../../..') : dirname(electron);
  return {
    appId: 'app.holdem-lab.desktop',
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
    directories: { output: RELEASE },
    icon: join(PACKAGING, 'icon.png'),
    npmRebuild: false,
    files: ['out', '!out/.sources'],
    // Outside the archive, so that a message which names a bundled bot names a real file.
    extraResources: [
      { from: join(ROOT, 'configs'), to: 'configs', filter: ['**/*.toml', 'data/*.cfr'] },
      // And so that these can be read.
      ...['main', 'renderer'].map((part) => ({
        from: join(APP_FOLDER, part, NOTICES_FILE),
        to: `licenses/${part}/${NOTICES_FILE}`,
      })),
    ],
    extraFiles: [{ from: join(ROOT, 'LICENSE'), to: 'LICENSE' }],
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // Changing a fuse breaks the signature that Apple silicon demands of every program.
      resetAdHocDarwinSignature: true,
    },
    // Its own .deb target needs tools from GitHub, which not every machine can reach.
    linux: { target: 'dir', executableName: EXECUTABLE },
    mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
    win: { target: 'nsis' },
  };
}

/** @param {string} staging */
function makeDebianPackage(staging) {
  providePrograms({ fakeroot: 'fakeroot', 'dpkg-deb': 'dpkg' });
  const isIntel = process.arch === 'x64';
  const settings = {
    src: join(RELEASE, isIntel ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    dest: RELEASE,
    arch: isIntel ? 'amd64' : process.arch,
    bin: EXECUTABLE,
    genericName: 'Poker bot workbench',
    maintainer: AUTHOR,
    section: 'science',
    categories: ['Development'],
    icon: { scalable: join(PACKAGING, 'icon.svg'), '512x512': join(PACKAGING, 'icon.png') },
    depends: ['libasound2'],
    compression: 'zstd',
  };
  const file = join(staging, 'debian.json');
  writeFileSync(file, JSON.stringify(settings));
  const installer = tool('electron-installer-debian', 'electron-installer-debian', PACKAGING);
  runStep([...installer, '--config', file]);
}
