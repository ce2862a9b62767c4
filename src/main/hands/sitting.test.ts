import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { playOn } from '../../../engine/experiments/by-hand/play-on.ts';
import { replayPhh } from '../../../engine/formats/phh/read.ts';
import { CALL, FOLD, raiseTo } from '../../../engine/table/action.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { loadBot } from '../../host/load-config.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import { PlayDesk } from './play-desk.ts';
import { Sitting } from './sitting.ts';

const registry = bundledRegistry();

async function sitDown(...names: string[]) {
  const game = { opponents: names.map((name) => loadBot(name, '.', registry)), depth: 50, seed: 3 };
  const sources = names.map((bundled) => ({ bundled }));
  const sitting = new Sitting(game, sources, async (soFar) => playOn(soFar, registry));
  await sitting.deal(0);
  return sitting;
}

async function playUntil(sitting: Sitting, hands: number, action = CALL) {
  for (let state = sitting.state; state.finishedHands < hands;) {
    state = await (state.isLive ? sitting.act(state.turn, action) : sitting.deal(state.turn));
  }
}

it('gives away neither cards nor reasons until the hand is over', async () => {
  const sitting = await sitDown('always_call', 'always_call');
  const live = sitting.hand(1);
  expect(live.record.holes.map(([card]) => card !== null)).toEqual([true, false, false]);
  expect([live.decisions, live.record.board]).toEqual([undefined, []]);
  await playUntil(sitting, 1);
  const { record, decisions } = sitting.hand(1);
  expect(record.holes.flat()).not.toContain(null);
  expect(record.players).toEqual(['You', 'Always call #1', 'Always call #2']);
  expect(decisions.map(Boolean)).toEqual(record.actions.map(({ position }) => position !== 0));
});

it('refuses an illegal raise, takes one of two quick answers, and plays on', async () => {
  const sitting = await sitDown('always_call');
  const { turn } = sitting.state;
  await expect(sitting.act(turn, raiseTo(5001))).rejects.toThrow('all-in is 50');
  await Promise.all([sitting.act(turn, CALL), sitting.act(turn, raiseTo(300))]);
  await sitting.act(turn, FOLD);
  expect(sitting.hand(1).record.actions.map(({ kind }) => kind)).toEqual(['call', 'check']);
});

it('moves the button, and writes hands that replay to the same result', async () => {
  const sitting = await sitDown('maniac', 'station');
  await playUntil(sitting, 6);
  const replayed = [...replayPhh(sitting.phh, 'played.phhs')];
  expect(replayed.map(({ status }) => status)).toEqual(Array(6).fill('settled'));
  const seats = replayed.map(({ record }) => record.players.indexOf('You'));
  expect(seats).toEqual([0, 2, 1, 0, 2, 1]);
  const won = replayed.map(
    ({ record }, at) => record.finishingStacks[seats[at]] / record.setup.bigBlind - 50,
  );
  expect(won.reduce((one, other) => one + other)).toBeCloseTo(sitting.state.bigBlindsWon);
});

it('lets a bot that learns remember the earlier hands', async () => {
  const sitting = await sitDown('cash_gen4');
  await playUntil(sitting, 5);
  const { beliefs } = sitting.hand(5).decisions.find(Boolean);
  expect(beliefs).toMatchObject([{ position: 0, hands: 4 }]);
});

it('ends a game only once its hands are saved or given up', async () => {
  const current = Workspace.open(scratchFolder());
  const file = join(current.root, 'mine.phhs');
  const [choices, paths] = [
    [undefined, 'Save', 'Save'],
    [undefined, file],
  ];
  const desktop = { choose: async () => choices.shift(), pickSavePath: async () => paths.shift() };
  const desk = new PlayDesk({ desktop, workspace: { current } });
  desk.sitting = await sitDown('always_call');
  await playUntil(desk.sitting, 1);
  for (const mayEnd of [false, false, true, true]) expect(await desk.mayEnd()).toBe(mayEnd);
  expect(readFileSync(file, 'utf8')).toBe(desk.sitting.phh);
});
