import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lab, scratchFolder } from '../../../test-support/cli.ts';
import { hasReferenceData, referencePath } from '../../../test-support/reference-data.ts';
import { anySiteHand, asOhh, asPokerStars } from '../../../test-support/site-histories.ts';

const [FIRST, SECOND, THIRD] = fc
  .sample(anySiteHand, { seed: 5, numRuns: 3 })
  .map((hand, id) => ({ ...hand, id }));

const stacksOf = (paths: string[], cwd?: string) =>
  (
    lab(['replay', ...paths, '--json'], { cwd }).json().hands as {
      ok: boolean;
      finishingStacks: number[];
    }[]
  )
    .filter(({ ok }) => ok)
    .map(({ finishingStacks }) => finishingStacks);

test('a folder is imported once over, without its bad hands and foreign files', () => {
  const text = asPokerStars(FIRST) + asPokerStars(SECOND);
  const cwd = scratchFolder({
    'in/a.txt': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'in/b/again.txt': asPokerStars(SECOND) + asPokerStars(THIRD).split('*** SUMMARY')[0],
    'in/c.ohh': asOhh(THIRD),
    'in/d.txt': '***** 888poker Hand History for Game 1 *****',
    'in/photo.png': 'not looked at',
  });
  const { status, stderr, json } = lab(['import', 'in', '--out', 'all.phhs', '--json'], { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(/d\.txt: it is not a hand history .*PokerStars and GGPoker.*ACPC/);
  expect(json()).toMatchObject({
    ...{ imported: 3, refused: 1, repeated: 1, unreadable: 1 },
    refusals: [
      { id: '2', file: join('in', 'b', 'again.txt'), reason: expect.stringContaining('cut short') },
    ],
  });
  expect(stacksOf(['all.phhs'], cwd)).toEqual(stacksOf(['in/a.txt', 'in/c.ohh'], cwd));
});

test('import keeps the file that it would replace, if that is an input or no hand was read', () => {
  const cwd = scratchFolder({ 'old.phhs': 'kept', 'cut.txt': asPokerStars(FIRST).slice(0, 200) });
  expect(lab(['import', 'cut.txt', '--out', 'old.phhs'], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
  });
  expect(lab(['import', '.', '--out', 'old.phhs'], { cwd }).stderr).toContain(
    'among the files to import',
  );
  expect([readdirSync(cwd), readFileSync(join(cwd, 'old.phhs'), 'utf8')]).toEqual([
    ['cut.txt', 'old.phhs'],
    'kept',
  ]);
});

test('PHH hands are known for repeats after import has renumbered them', () => {
  const hand = `variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2
    starting_stacks = [9, 9]\nactions = ["d dh p1 ????", "d dh p2 ????", "p2 f"]\n`;
  const cwd = scratchFolder({ 'a.phhs': `[5]\n${hand}[6]\n${hand}[7]\n${hand}hand = 0` });
  lab(['import', 'a.phhs', '--out', 'all.phhs'], { cwd });
  expect(lab(['stats', '.', '--json'], { cwd }).json()).toMatchObject({ hands: 3, repeated: 3 });
});

test('a misspelt player is refused with the nearest name', () => {
  const cwd = scratchFolder({ 'a.log': 'STATE:0:f:AsKs|QhQd:50|-50:Alice|Bob' });
  const { status, stderr } = lab(['stats', 'a.log', '--player', 'Alise'], { cwd });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/no hand has a player named "Alise".*"Alice"/),
  ]);
});

test('a fit is the same for any number of workers', () => {
  const cwd = scratchFolder({ 'a.txt': [FIRST, SECOND, THIRD].map(asPokerStars).join('') });
  const [one, other] = ['1', '3'].map((workers) =>
    lab(`fit a.txt --out a.toml --hands 10000 --json --workers ${workers}`.split(' '), {
      cwd,
    }).json(),
  );
  expect(other).toEqual(one);
});

interface Player {
  name: string;
  raw: { bbPer100: number };
  bbPer100: number;
  stats: Record<string, number>;
}

test(
  "bots' own hands give back their statistics, their mixing, and bots that play like them",
  { timeout: 180_000 },
  () => {
    const table = (...bots: string[]) =>
      `[game]\nhands = 3000\nduplicate = false\n${[...bots, 'maniac'].map((bot) => `[[players]]\nbot = "${bot}"\n`).join('')}`;
    const cwd = scratchFolder({
      'real.toml': table('station', 'nit'),
      'fitted.toml': table('Station.toml', 'Nit.toml'),
    });
    const run = (...args: string[]) => lab([...args, '--json'], { cwd }).json();
    const real: Player[] = run('run', 'real.toml', '--phh', 'real.phhs', '--workers', '1').players;

    const counted: Player[] = run('stats', 'real.phhs').players;
    for (const { name, raw, stats } of real) {
      expect(counted.find((one) => one.name === name)).toMatchObject({
        stats,
        bbPer100: expect.closeTo(raw.bbPer100, 6),
      });
    }

    const { selfAgreement, agreementCi95 } = run(
      'compare',
      'maniac',
      'real.phhs',
      '--player',
      'Maniac',
    );
    expect(selfAgreement).toBeGreaterThan(agreementCi95[0]);
    expect(selfAgreement).toBeLessThan(Math.min(agreementCi95[1], 0.99));

    for (const name of ['Station', 'Nit'])
      run('fit', 'real.phhs', '--player', name, '--out', `${name}.toml`, '--hands', '30000');
    const fitted: Player[] = run('run', 'fitted.toml', '--workers', '1').players;
    for (const seat of [0, 1]) {
      for (const stat of ['vpip', 'pfr'])
        expect(Math.abs(fitted[seat].stats[stat] - real[seat].stats[stat])).toBeLessThan(0.03);
    }
  },
);

test.skipIf(!hasReferenceData)(
  "sites' own histories load, but for those that contradict themselves",
  () => {
    const cwd = scratchFolder();
    const { imported, refusals } = lab(
      ['import', referencePath('histories'), '--out', 'all.phhs', '--json'],
      { cwd },
    ).json();
    expect(refusals.map(({ reason }: { reason: string }) => reason)).toEqual([
      'hand HD11358: the pot is stated as 13.3, but the bets come to 14.3',
      'hand 999000000001: the pot is stated as 0.2, but the bets come to 0.25',
      'hand 109715173634: the pot is stated as 0.5, but the bets come to 0.9',
      expect.stringContaining('hand 109687480274: 5d is already held'),
      'hand 109681289672: the hand is cut short: it has no summary',
    ]);
    const exported = stacksOf(['all.phhs'], cwd);
    expect([imported, exported.length]).toEqual([1500, 1500]);
    expect(new Set(exported.map(String))).toEqual(
      new Set(stacksOf([referencePath('histories')]).map(String)),
    );
  },
);
