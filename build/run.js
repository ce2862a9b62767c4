/** The npm scripts. Plain JavaScript with no packages, because it is what installs them. */
import { APP_ENTRY, buildApp, buildCli, buildDeclarations, compileKernel } from './bundles.js';
import { checkFrameworkAlone } from './check-framework.js';
import { checkInstall } from './check-install.js';
import { installDependencies } from './dependencies.js';
import { prepareDesktop, testDesktop } from './desktop.js';
import { ELECTRON_FLAGS } from './electron-runtime.js';
import { launchCli } from './launch-cli.js';
import { packageApp, testPackagedApp } from './package-app.js';
import { ROOT, runInForeground, runScript, say, SetupError, tool } from './scripting.js';
import { hasDisplay, provideNumpy, providePrograms } from './system-packages.js';

const EXAMPLE_SWEEP = 'configs/sweeps/example.toml';
const SOURCE_FOLDERS = ['engine', 'src', 'build', 'bench', 'scripts', 'e2e', 'test-support'];

/**
 * Runs them all, so that one failure does not hide the next.
 * @param {string[][]} commandLines
 */
function runAll(...commandLines) {
  const exitCodes = commandLines.map((commandLine) => runInForeground(commandLine));
  process.exitCode = exitCodes.find((code) => code !== 0) ?? 0;
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const SCRIPTS = {
  async start(args) {
    if (!hasDisplay()) {
      say(`There is no display for the app, so this runs ${EXAMPLE_SWEEP} in the terminal.`);
      return launchCli(['sweep', EXAMPLE_SWEEP]);
    }
    // The terminals of editors built on Electron set this, and it would turn the app into Node.
    delete process.env.ELECTRON_RUN_AS_NODE;
    if (ELECTRON_FLAGS.length > 0)
      say('As root, Electron runs only without its sandbox, so that is off.');
    runAll([await prepareDesktop(), ...ELECTRON_FLAGS, APP_ENTRY, ...args]);
  },
  async test() {
    // Elsewhere the tests that need these are skipped if they are missing.
    if (process.env.CI) {
      providePrograms({ 'redis-server': 'redis-server', openssl: 'openssl' });
      provideNumpy();
    }
    compileKernel();
    buildCli();
    const unitExitCode = runInForeground([...tool('vitest'), 'run']);
    process.exitCode = (await testDesktop([])) || unitExitCode;
  },
  async e2e(args) {
    buildCli();
    process.exitCode = await testDesktop(args);
  },
  build() {
    buildCli();
    buildDeclarations();
    buildApp();
  },
  prepare() {
    buildCli();
    buildDeclarations();
  },
  package: packageApp,
  'test:install': checkInstall,
  'test:package': testPackagedApp,
  lab(args) {
    // npm moves to the project's folder, but the user's paths start from where they typed.
    process.chdir(process.env.INIT_CWD ?? '.');
    return launchCli(args);
  },
  bench(args) {
    compileKernel();
    runAll([...tool('tsx'), 'bench/main.ts', ...args]);
  },
  format() {
    runAll([...tool('prettier'), '--write', '--log-level=warn', '.']);
  },
  lint() {
    compileKernel();
    runAll(
      [...tool('prettier'), '--check', '.'],
      [process.execPath, 'build/run.js', 'lint:imports'],
      [...tool('eslint'), '--max-warnings=0', '.'],
      [...tool('tsx'), 'scripts/parameter-reference.ts', '--check'],
    );
  },
  async 'lint:imports'() {
    // Not at the top, since it needs a package.
    const { importFaults } = await import('./check-imports.js');
    const faults = await importFaults(ROOT, SOURCE_FOLDERS);
    if (faults.length > 0) throw new SetupError(faults.join('\n'));
  },
  'test:framework'() {
    compileKernel();
    checkFrameworkAlone();
  },
  typecheck() {
    // The examples are checked against the types that users get.
    buildDeclarations();
    runAll(
      ...['engine', '.', 'build', 'examples'].map((project) => [
        ...tool('typescript', 'tsc'),
        '-p',
        project,
      ]),
      [...tool('vue-tsc'), '-p', 'src/renderer'],
    );
  },
};

const [name, ...args] = process.argv.slice(2);
await runScript(() => {
  installDependencies();
  return SCRIPTS[name](args);
});
