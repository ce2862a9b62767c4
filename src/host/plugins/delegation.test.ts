import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import { sampledSpots } from '../../../test-support/sampled-spots.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { borrowedType } from './delegation.ts';
import { PLUGIN_TOOLS } from './plugin-api.ts';
import { checkedStrategyType } from './plugin-checks.ts';
import { pluginAsSaved } from './plugins.ts';

const registry = bundledRegistry();

/** A plug-in that registers `mine`, which leaves every decision to `type`. */
const wrapping = (type, mine = 'wrapper') => `export default (lab) => {
  const other = lab.strategyType('${type}');
  const { parameters } = other;
  lab.registerStrategy({ type: '${mine}', summary: 'Asks.', learns: true, parameters, create: other.create });
};`;

const duel = (bot) => `[game]\nhands = 160\nsession_hands = 40\nduplicate = false
[[players]]\nname = "Bot"\nbot = "${bot}"\n[[players]]\nbot = "maniac"`;

test('a plug-in that asks a learner through another plug-in plays as that learner does', () => {
  const replacing = (type) =>
    `extends = "cash_gen3"\n[[strategies]]\nreplace = "postflop"\ntype = "${type}"`;
  const cwd = scratchFolder({
    'inner.mjs': wrapping('g4_postflop', 'inner'),
    'outer.mjs': wrapping('inner'),
    'plain.toml': replacing('g4_postflop'),
    'wrapped.toml': replacing('wrapper'),
    'a.toml': duel('plain.toml'),
    'b.toml': duel('wrapped.toml'),
  });
  const run = (line) =>
    lab(`${line} --workers 1 --json --plugin inner.mjs --plugin outer.mjs`.split(' '), { cwd });
  expect(run('run b.toml --out b').json().signature).toBe(run('run a.toml').json().signature);
  appendFileSync(join(cwd, 'inner.mjs'), '// Edited.');
  expect(run('resume b --hands 200').stderr).toMatch(/inner.mjs.* has changed since the run/);
});

test('every bundled type can be built on, with its own parameters and answers', () => {
  const spots = sampledSpots(8, ['preflop', 'flop', 'turn', 'river']);
  for (const { type, parameters, learns } of registry.describe()) {
    const values = Object.fromEntries(
      Object.entries(parameters).map(([name, one]) => [name, one.default]),
    );
    const definition = { type: 'mine', summary: 'Asks.', learns, ...borrowedType(type, registry) };
    const answersOf = (strategy) =>
      spots.map(
        (spot) =>
          strategy.isApplicable(spot) &&
          strategy.policy(spot).map((one) => [one.action, one.probability]),
      );
    expect(answersOf(checkedStrategyType(definition).create(values)), type).toEqual(
      answersOf(registry.get(type).create(values, registry.dataOf)),
    );
  }
});

test.each([
  [
    'g3_postflop_rollout',
    { call_bass: 1 },
    'has no parameter "call_bass"; did you mean "call_base"',
  ],
  [
    'g3_postflop_rollout',
    { call_base: 'x' },
    '"call_base" of "g3_postflop_rollout" must be a number',
  ],
  ['g4_postflop', {}, 'so register "mine" with learns: true'],
])('refuses to create %s with %j', (type, values, message) => {
  const create = () => borrowedType(type, registry).create(values);
  const mine = checkedStrategyType({ type: 'mine', summary: 'Asks.', parameters: {}, create });
  expect(() => mine.create({})).toThrow(message);
});

test('what a plug-in does to a predicted range or a player model stays its own', () => {
  const [{ table }] = sampledSpots(1, ['turn']);
  const ask = () => [PLUGIN_TOOLS.predictRange(table, 0), PLUGIN_TOOLS.playerModel(table)];
  const [range, model] = ask();
  const before = structuredClone([range.weights, model]);
  expect(new Set(range.weights).size).toBeGreaterThan(2);
  range.weights.fill(0);
  model.turn.fold.bet = 9;
  const [again, sameModel] = ask();
  expect([again.weights, sameModel]).toEqual(before);
  expect(() => PLUGIN_TOOLS.predictRange(table, -1)).toThrow('takes a position from 0');
});

test('a plug-in in TypeScript plays in workers, and its faults have their lines', () => {
  const cwd = scratchFolder({ 'parts/size.ts': 'export enum Size { Small = 1 }\n' });
  cpSync(join(projectRoot, 'examples/plugin'), cwd, { recursive: true });
  appendFileSync(join(cwd, 'draw-raiser.ts'), "export { Size } from './parts/size.ts';");
  const run = (line) => lab(`${line} --json --plugin draw-raiser.ts`.split(' '), { cwd });
  expect(run('run draw-raiser.toml --hands 120 --workers 2 --out run').json().complete).toBe(true);
  appendFileSync(join(cwd, 'parts/size.ts'), '// Edited.\n');
  expect(run('resume run --hands 180').stderr).toContain('has changed since the run');
  appendFileSync(join(cwd, 'parts/size.ts'), 'const a: = 1;');
  expect(run('check draw-raiser.toml').stderr).toMatch(
    /size.ts:3:10: the plug-in failed to load: syntax error/,
  );
});

test('a link to a plug-in has the checksum of the plug-in and its modules', () => {
  const cwd = scratchFolder({ 'real/mine.ts': "import './size.ts';", 'real/size.ts': '' });
  const [real, link] = [join(cwd, 'real/mine.ts'), join(cwd, 'mine.ts')];
  symlinkSync(real, link);
  expect(pluginAsSaved(link).checksum).toBe(pluginAsSaved(real).checksum);
});
