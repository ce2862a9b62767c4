import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { checkConfig, loadGauntlet } from '../../host/load-config.ts';

it('plays the example learner alike on any workers, after a crash, and in an export', () => {
  const cwd = scratchFolder();
  cpSync(join(projectRoot, 'examples/plugin'), cwd, { recursive: true });
  const run = (line: string) => lab([...line.split(' '), '--plugin', 'fold-reader.mjs'], { cwd });
  const whole = run('sweep sessions.toml --hands 1200 --workers 2 --out run --json').json();
  expect(whole).toMatchObject({ deals: 3, sessionHands: 200, reproducible: true });
  expect(whole.points[0].changedHands).toBeGreaterThan(0);
  expect(readFileSync(join(cwd, 'run/config/sweep.toml'), 'utf8')).toContain('session_hands = 200');

  const log = join(cwd, 'run/batches.jsonl');
  const text = readFileSync(log, 'utf8');
  writeFileSync(log, text.slice(0, text.indexOf('\n') + 100));
  expect(run('resume run --workers 1 --json').json()).toEqual(whole);
  expect(run('export run --out hands.csv --workers 1').status).toBe(0);
  expect(readFileSync(join(cwd, 'hands.csv'), 'utf8')).toMatch(/^1,3,1200,/m);
});

const registry = bundledRegistry();
const EXTERNAL = 'name = "Outsider"\n[external]\ncommand = ["bot"]';

it.each([
  ['cash_gen4', '', [expect.stringMatching(/^1: "Cash Gen 4" learns, but remembers nothing/)]],
  ['cash_gen4', 'session_hands = 0', []],
  ['nit', 'session_hands = 10001', [expect.stringMatching(/^2: .*10,?000/)]],
  ['x.toml', 'session_hands = 5', [expect.stringMatching(/^2: .*cannot play in sessions/)]],
])('checks a game of %s with "%s"', (bot, game, expected) => {
  const players = `[[players]]\nbot = "${bot}"\ncount = 2`;
  const folder = scratchFolder({ 'a.toml': `[game]\n${game}\n${players}`, 'x.toml': EXTERNAL });
  const { diagnostics } = checkConfig(join(folder, 'a.toml'), registry);
  expect(diagnostics.map(({ span, message }) => `${span.line}: ${message}`)).toEqual(expected);
});

it('refuses a gauntlet of an external bot in sessions', () => {
  const bot = join(scratchFolder({ 'x.toml': EXTERNAL }), 'x.toml');
  expect(() => loadGauntlet({ bot, against: 'cash_gen4' }, registry)).toThrow('session hands to 0');
});
