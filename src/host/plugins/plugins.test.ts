import { appendFileSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';

function withExample(files: Record<string, string> = {}) {
  const cwd = scratchFolder(files);
  cpSync(join(projectRoot, 'examples/plugin'), cwd, { recursive: true });
  return { cwd, run: (line: string) => lab(line.split(' '), { cwd }) };
}

const PLUGIN = '--plugin pot-odds.mjs';
const DUEL = '[[players]]\nbot = "bot.toml"\n[[players]]\nbot = "always_call"';

const registering = (definition: string) =>
  `export default (lab) => lab.registerStrategy({ type: 'pot_odds', summary: 'A test.', ${definition} });`;

describe('a plug-in', () => {
  it('works in listings, checks, sweeps and workers like a bundled strategy', () => {
    const { run } = withExample({
      'bad.toml': 'extends = "bot.toml"\n[overrides]\npostflop.call_margin = 2',
    });
    const [listed] = run(`strategies pot_odds ${PLUGIN} --json`).json();
    expect(listed.parameters[0]).toMatchObject({ name: 'call_margin', default: 0.2, max: 1 });
    expect(run(`check bad.toml ${PLUGIN}`).stderr).toMatch(/^bad.toml:3:24: /);
    const { points } = run(`sweep sweep.toml ${PLUGIN} --hands 900 --workers 2 --json`).json();
    expect(points.map(({ changedHands }) => changedHands > 0)).toEqual([
      true,
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  it('is never loaded by a config or a run, and a run notices that it has changed', () => {
    const { run, cwd } = withExample();
    run(`sweep sweep.toml ${PLUGIN} --hands 60 --out run`);
    const tripwire = "\n(await import('node:fs')).writeFileSync('loaded', '');";
    appendFileSync(join(cwd, 'pot-odds.mjs'), tripwire);
    expect(run('check sweep.toml').stderr).toContain('unknown strategy type "pot_odds"');
    expect(run('report run --out report.md').status).toBe(0);
    expect(run('resume run --hands 120').stderr).toContain('it needs the plug-in');
    expect(existsSync(join(cwd, 'loaded'))).toBe(false);
    expect(run(`resume run --hands 120 ${PLUGIN}`).stderr).toContain('has changed since the run');
    expect(existsSync(join(cwd, 'loaded'))).toBe(true);
  });

  it('has changed when a module that it imports has', () => {
    const { run, cwd } = withExample({ 'lib/a.mjs': "export * from './b.cjs';", 'lib/b.cjs': '' });
    appendFileSync(join(cwd, 'pot-odds.mjs'), "import './lib/a.mjs';");
    run(`sweep sweep.toml ${PLUGIN} --hands 60 --out run`);
    expect(run(`resume run --hands 90 ${PLUGIN}`).status).toBe(0);
    appendFileSync(join(cwd, 'lib/b.cjs'), '// Edited.');
    expect(run(`resume run --hands 120 ${PLUGIN}`).stderr).toContain(
      'or a module that it imports, has changed',
    );
    appendFileSync(join(cwd, 'lib/a.mjs'), '\nconst = 1;');
    expect(run(`check sweep.toml ${PLUGIN}`).stderr).toMatch(
      /a.mjs:2:7: .*syntax error: Unexpected token/,
    );
  });

  it.each([
    ['Math.random() < 0.2', false],
    ['count++ % 3 === 0', false],
    ['count++ > 900', false],
    ['table.toCall > 0', true],
  ])('that raises when %s is reproducible: %s', (condition, isReproducible) => {
    const policy = `({ table }) => lab.always(${condition} ? lab.raiseTo(500) : lab.CALL, 'it')`;
    const plugin = registering(
      `parameters: {}, create: () => ({ isApplicable: () => true, policy: ${policy} })`,
    );
    const { run } = withExample({ 'own.mjs': `let count = 0; ${plugin}`, 'duel.toml': DUEL });
    const results = run(
      'run duel.toml --plugin own.mjs --hands 600 --workers 1 --out run --json',
    ).json();
    expect(results.reproducible).toBe(isReproducible);
    expect(results.warnings.join().includes('answered one question in two ways')).toBe(
      !isReproducible,
    );
    const { stderr } = run('hand run 300 --plugin own.mjs');
    expect(stderr.includes('does not always give the same answer')).toBe(!isReproducible);
  });

  it('is not believed when it replays a stored hand otherwise', () => {
    const policy = `() => lab.always(process.argv.includes('hand') ? lab.FOLD : lab.raiseTo(1e9), 'it')`;
    const plugin = registering(
      `parameters: {}, create: () => ({ isApplicable: () => true, policy: ${policy} })`,
    );
    const { run } = withExample({ 'own.mjs': plugin, 'duel.toml': DUEL });
    run('run duel.toml --plugin own.mjs --hands 4 --out run');
    const { stdout, stderr } = run('hand run 1 --plugin own.mjs');
    expect(stderr).toContain('plays it otherwise than the run did');
    expect(stdout).toContain('cbr');
  });

  it.each([
    ['export default {', 'failed to load'],
    ['export const install = () => {};', 'its default export is not a function'],
    ['export default () => {};', 'registers no strategy'],
    [registering('parameters: {}'), 'create: must be a function'],
    [registering("type: 'random', parameters: {}, create() {}"), '"random" is already registered'],
    [
      registering(
        "create() {}, parameters: { weight: { kind: 'boolean', default: true, group: 'G', help: 'H' } }",
      ),
      'parameters.weight: every strategy already has a setting of this name',
    ],
  ])('is refused with the cause: %#', (source, message) => {
    const { status, stderr } = withExample({ 'p.mjs': source }).run('strategies --plugin p.mjs');
    expect(status).toBe(2);
    expect(stderr).toMatch(/p\.mjs(:\d+:\d+)?: /);
    expect(stderr).toContain(message);
  });

  it('logs to standard error, as it loads and as it plays, so that JSON stays whole', () => {
    const policy = "() => (console.log('deciding'), lab.always(lab.CALL, 'call'))";
    const create = `create: () => ({ isApplicable: () => true, policy: ${policy} })`;
    const { run } = withExample({
      'p.mjs': `process.stdout.write('loading\\n'); ${registering(`parameters: {}, ${create}`)}`,
      's.toml': DUEL,
    });
    const { json, stderr } = run('run s.toml --plugin p.mjs --hands 40 --workers 1 --json');
    expect(json().hands).toBe(40);
    expect(stderr).toMatch(/loading[^]*deciding/);
  });

  it('that answers nonsense stops the run, naming the bot and the way to replay the hand', () => {
    const create = 'create: () => ({ isApplicable: () => true, policy: () => lab.CALL })';
    const { run } = withExample({
      'p.mjs': registering(`parameters: {}, ${create}`),
      's.toml': DUEL,
    });
    const { status, stderr } = run('run s.toml --plugin p.mjs --out run');
    expect(status).toBe(1);
    const [, hand] = /hand (\d+) \(deal \d+, seed 42\): bot "Pot odds" failed on the flop/.exec(
      stderr,
    );
    expect(stderr).toContain('must return a list of { action, probability, rule }');
    expect(stderr).toMatch(new RegExp(`holdem-lab hand .*run ${hand} --plugin`));
    expect(run(`hand run ${hand} --plugin p.mjs`).stderr).toContain('failed on the flop');
  });
});
