import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import { requestAt } from '../../../engine/grid/protocol/request-from-record.ts';
import { exploitOf } from '../../../engine/kinds/exploit/experiment.ts';
import { ExploitStage } from '../../../engine/kinds/exploit/exploit-stage.ts';
import { DEFAULT_SETTINGS } from '../../../engine/kinds/exploit/settings.ts';
import { comboOf } from '../../../engine/ranges/combos.ts';
import { lab, scratchFolder } from '../../../test-support/cli.ts';
import { comboIn, requestFor, seatBot } from '../../../test-support/grids.ts';
import { loadExperiment } from '../load-config.ts';
import { GRID_TASKS } from './grid-tasks.ts';

const { bot, context } = seatBot('cash_gen4');
const PLAYERS = '[[players]]\nbot = "cash_gen4"\n[[players]]\nbot = "nit"\n';
const SWEEP = `[sweep]\nbot = "cash_gen4"\nbaseline = "nit"
  [[sweep.parameters]]\npath = "preflop.prior_chances"\nvalues = [1]`;

test.each([
  [
    'a rotation of a later session',
    `[game]\nhands = 400\nsession_hands = 60\n${PLAYERS}`,
    { hand: 200 },
  ],
  ['a sweep point', `[game]\nseats = 2\nhands = 200\nsession_hands = 60\n${SWEEP}`, { hand: 80 }],
  [
    'a tournament',
    `[game]\nsession_hands = 8\n[tournament]\ncount = 4\n${PLAYERS}`,
    { tournament: 2, hand: 11 },
  ],
])('with the memory of %s, a grid has the decisions that were played', (_, text, first) => {
  const file = join(scratchFolder({ 'a.toml': text }), 'a.toml');
  const { experiment } = loadExperiment(file, context.registry);
  const match = new Match(experiment, context.registry);
  const [point] = match.plan.points;
  const learner = point?.bot ?? bot;
  let moved = 0;
  for (let hand = first.hand; hand < first.hand + 8; hand++) {
    const address = { ...first, hand };
    const { record, decisions } = explainHand(match, address, point?.key);
    decisions.forEach(({ policy, remembers }, at) => {
      if (!remembers) return;
      const combos = [comboOf(...record.holes[record.actions[at].position])];
      const policyWith = (memory) =>
        GRID_TASKS.gridChunk(
          { bot: learner, request: requestAt(record, at), combos, memory },
          context,
        ).readings[0].policy;
      expect(policyWith({ experiment, ...address, subject: point?.key })).toEqual(policy);
      moved += Number(JSON.stringify(policyWith(undefined)) !== JSON.stringify(policy));
    });
  }
  expect(moved).toBeGreaterThan(0);
});

test('grid says which memory it assumes, and a profile moves the strategy', () => {
  const input = JSON.stringify(requestFor('f f f', {}, { seats: 6 }));
  const grid = (...flags) => lab(['grid', '-', '--bot', ...flags], { input });
  const [empty, watched] = [grid('cash_gen4'), grid('cash_gen4', '--opponents', 'nit')];
  expect(empty.stderr).toContain('its memory is empty');
  expect(watched.json().obsDebug.notes).toEqual([expect.stringContaining('has watched Nit')]);
  const actionOf = (result) =>
    comboIn(result.json(), '8d3c').actions.find(({ probability }) => probability > 0).actionName;
  expect([empty, watched].map(actionOf)).toEqual(['fold', expect.stringContaining('raise')]);
  expect(grid('cash_gen3', '--opponents', 'nit')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"Cash Gen 3" does not'),
  });
});

test('an exploit says so only of a bot that learns', () => {
  const resultsOf = (victim) =>
    new ExploitStage(exploitOf(victim, DEFAULT_SETTINGS, context.registry.describe())).results();
  expect(resultsOf(bot)).toMatchObject({
    memory: 'empty',
    warnings: [expect.stringContaining('memory is empty')],
  });
  expect(resultsOf(seatBot('cash_gen3').bot)).not.toHaveProperty('memory');
});
