import { describe, expect, test } from 'vitest';
import { readText } from '../../../test-support/configs.ts';

const player = (bot, rest = '') => `[[players]]\nbot = "${bot}"\n${rest}\n`;
const withGame = (game, count = 3) => `[game]\n${game}\n${player('shark', `count = ${count}`)}`;

describe('a simulation', () => {
  test('needs nothing but its players', () => {
    const { resolved } = readText(player('shark') + player('station', 'count = 2'));
    expect(resolved).toMatchObject({
      kind: 'simulation',
      name: 'a',
      players: [
        { name: 'Shark', count: 1 },
        { name: 'station', count: 2 },
      ],
    });
    expect(resolved.game).toEqual({
      smallBlind: 50,
      bigBlind: 100,
      ante: 0,
      bigBlindAnte: 0,
      straddle: 0,
      rakePercent: 0,
      rakeCap: 0,
      stacks: [10000, 10000, 10000],
      hands: 10000,
      seed: 42,
      duplicate: true,
      shuffleSeats: true,
      luckCorrection: true,
    });
  });

  test('corrects for luck thoroughly only if it is asked to, and where it can', () => {
    const thorough = 'luck_method = "thorough"';
    const messagesOf = (text) => readText(text).diagnostics.map(({ message }) => message);
    expect(readText(withGame(thorough)).resolved.game.luckMethod).toBe('thorough');
    expect(readText(withGame('luck_method = "quick"')).resolved).toEqual(
      readText(withGame('')).resolved,
    );
    expect(messagesOf(withGame(`${thorough}\nluck_correction = false`))).toEqual([
      '"luck_method" has no effect without "luck_correction"',
    ]);
    expect(messagesOf(`[tournament]\n${withGame(thorough)}`)).toEqual([
      expect.stringContaining('has no meaning in a tournament'),
    ]);
  });

  test('takes every key of [game]', () => {
    const game = `seats = 3\nsmall_blind = 1\nbig_blind = 2\nante = 3\nbig_blind_ante = 5
      straddle = 4\nrake_percent = 2.5\nrake_cap = 6\nstacks = [70, 80, 90]\nhands = 1e6
      seed = 9007199254740991\nduplicate = false\nshuffle_seats = false\nluck_correction = false`;
    expect(readText(withGame(game)).resolved.game).toEqual({
      smallBlind: 1,
      bigBlind: 2,
      ante: 3,
      bigBlindAnte: 5,
      straddle: 4,
      rakePercent: 2.5,
      rakeCap: 6,
      stacks: [70, 80, 90],
      hands: 1_000_000,
      seed: Number.MAX_SAFE_INTEGER,
      duplicate: false,
      shuffleSeats: false,
      luckCorrection: false,
    });
  });

  test("keeps each entry's overrides to itself, and makes default names distinct", () => {
    const { players } = readText(
      player('shark', '[players.overrides]\npostflop.samples = 3') +
        player('shark') +
        player('station', 'name = "Shark (2)"'),
    ).resolved;
    expect(players.map(({ name }) => name)).toEqual(['Shark', 'Shark (3)', 'Shark (2)']);
    expect(players.map(({ bot }) => bot.strategies[0].params.samples)).toEqual([3, 10, undefined]);
  });

  test.each([
    [withGame('seats = 6'), '3:3: the players take 3 seats, but [game] has 6'],
    [withGame('stacks = [500, 500]'), '3:3: the players take 3 seats, but "stacks" lists 2'],
    [withGame('seats = 3\nstacks = []'), '3:10: "stacks" lists 0 seats, but [game] has 3'],
    [withGame('stacks = [500, 0, 500]'), '2:16: each of "stacks" must be a whole number from 1'],
    [withGame('stack = 500\nstacks = [500, 500, 500]'), '2:1: "stack" cannot go with "stacks"'],
    [withGame('stack = 1_000_000_001'), '2:9: "stack" must be a whole number from 1 to 1000000000'],
    [withGame('small_blind = 101'), '2:15: the small blind (101) is above the big blind (100)'],
    [withGame('big_blind = 2'), '2:13: the small blind (50 by default) is above the big blind (2)'],
    [
      withGame('straddle = 199'),
      '2:12: "straddle" is in chips and must be at least two big blinds',
    ],
    [withGame('straddle = 200', 2), '2:12: a straddle needs three seats or more'],
    [withGame('seed = -1'), '2:8: "seed" must be a whole number from 0'],
    [withGame('seed = 9007199254740993'), '2:8: "seed" must be a whole number from 0'],
    [withGame('hands = 10.000'), '2:9: 10.000 is ambiguous: write 10 or 10_000'],
    [withGame('hands = 0'), '2:9: "hands" must be a whole number from 1'],
    [withGame('', 0), '5:9: "count" must be a whole number from 1 to 10, not 0'],
    [withGame('', 1), '3:3: the players take 1 seat, but a table has 2 to 10'],
    [withGame('', 10) + player('station'), '3:3: the players take 11 seats, but a table has 2'],
    ['[game]\nhands = 5', '1:1: a simulation needs "players"'],
    ['[[player]]\nbot = "shark"', '1:3: unknown key "player" in a simulation; did you mean'],
    [`hands = 5\n${withGame('')}`, '1:1: unknown key "hands" in a simulation; it belongs under'],
    [player('shark', 'name = "x"').repeat(2), '6:8: two players are named "x"'],
    [player('a.toml', 'count = 2'), '2:7: "a.toml" is a simulation, not a bot'],
    [player('b.toml', 'count = 2'), '2:7: cannot read the bot file "b.toml": no such file'],
  ])('fault %# is refused once, with place and cause', (text, message) => {
    const { messages, resolved } = readText(text);
    expect(messages).toEqual([expect.stringContaining(`a.toml:${message}`)]);
    expect(resolved).toBeUndefined();
  });

  test('reports the fault of a bot once, however many entries use it', () => {
    const { messages } = readText(player('b.toml').repeat(2), { 'b.toml': 'extends = 1' });
    expect(messages).toEqual([expect.stringContaining('b.toml:1:11: "extends" must be')]);
  });

  test('warns of a stack that seems to be in big blinds', () => {
    const { messages, resolved } = readText(withGame('stack = 100'));
    expect(messages).toEqual([expect.stringContaining('2:9: warning: no stack is above the big')]);
    expect(resolved.game.stacks).toEqual([100, 100, 100]);
  });
});
