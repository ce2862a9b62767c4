import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import { decide } from '../../library/index.ts';

const request = (cards) => ({
  hand: {
    players: [
      { seat_no: 1, stack: 10_000, hole_cards: cards },
      { seat_no: 4, stack: 10_000 },
    ],
    dealer_seat: 1,
    small_blind: 50,
    big_blind: 100,
  },
});

test('decide answers alike alone, in a batch and in the library', async () => {
  const lines = ['AhAd', 'Ah', '7c2d'].map((cards) => JSON.stringify(request(cards)));
  const cwd = scratchFolder({ 'one.json': lines[0], 'bad.json': lines[1] });
  const run = (args, input) => lab(['decide', '--bot', 'nit', ...args], { cwd, input });
  const [aces, trash] = await decide('nit', [request('AhAd'), request('7c2d')]);
  expect([aces, trash].map(({ actions }) => actions.at(-1).rawAction > 0)).toEqual([true, false]);
  expect(run(['one.json', '--json']).json()).toEqual(aces);
  expect(run(['one.json']).stdout).toContain(aces.actions[0].rule);

  const { stdout, status } = run(['--batch'], lines.join('\r\n'));
  const error = expect.stringMatching(/^<stdin>:2:1: hand.players\[0\].hole_cards/);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([aces, { error }, trash]);
  expect(status).toBe(2);
  await expect(decide('nit', [request('AhAd'), request('')])).rejects.toThrow(
    '[1].hand.players[0]',
  );
});

test('a failing spot test exits with 1, and gives its place and what was expected and found', () => {
  const cwd = join(projectRoot, 'configs/tests');
  expect(lab(['test', 'example.toml', '--json'], { cwd }).json()).toMatchObject({
    passed: 3,
    failed: 0,
  });
  const { status, stdout } = lab(['test', 'example.toml', '--bot', 'always_call'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^example.toml:9: Opens.*\n +expected: raises at least 90%\n +actual: +raises 0% with AsAh/,
  );
  expect(stdout).toContain('1 passed, 2 failed');
});

test("run plays a bot's file at the usual table", () => {
  const cwd = scratchFolder({ 'mine.toml': 'extends = "nit"' });
  const { players, hands } = lab(
    ['run', 'mine.toml', '--hands', '60', '--workers', '1', '--json'],
    { cwd },
  ).json();
  expect([players[0].name, players.length, hands]).toEqual(['mine', 4, 60]);
});
