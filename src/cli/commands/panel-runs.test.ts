import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../engine/math/sum.ts';
import { lab, scratchFolder } from '../../../test-support/cli.ts';

const PANEL = `hands = 240
[[tables]]\nopponents = ["always_fold"]\nseats = 3\nweight = 2
[[tables]]\nopponents = ["always_call"]\nseats = 2\nstack_bb = 30\nrake_percent = 5`;
const SWEEP = '[[sweep.parameters]]\npath = "preflop.open_button"\n';
const FILES = {
  'panel.toml': PANEL,
  'cups.toml':
    'hands = 6\n[[tables]]\nopponents = ["random"]\nseats = 3\n[tables.tournament]\ndead_button = true',
  'after.toml': `[game]\nseats = 3\nhands = 300\n[sweep]\nbot = "cash_gen1"\nbaseline = "always_fold"\ngauntlet = "panel.toml"\n${SWEEP}values = ["5%", "100%"]`,
  'over.toml': `[sweep]\nbot = "cash_gen1"\npanel = "panel.toml"\n${SWEEP}values = ["5%", "100%"]`,
  'search.toml': `[game]\nhands = 1200\n[sweep]\nbot = "cash_gen1"\npanel = "panel.toml"\n${SWEEP}[search]\nobjective = "worst"`,
};

function inFolder() {
  const cwd = scratchFolder(FILES);
  return {
    cwd,
    run: (line) => lab(line.split(' '), { cwd }),
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
  };
}

describe.each([
  'gauntlet always_raise --against cash_gen1 --panel panel.toml',
  'gauntlet sng_gen1 --panel cups.toml',
  'league cash_gen1 random always_call --seats 4 --hands 120',
  'exploit always_fold --seats 3 --hands 96',
  'sweep after.toml',
  'sweep over.toml',
  'sweep search.toml',
])('%s', (command) => {
  it("resumes, reports, and is played again by its report's command", () => {
    const { cwd, run, read } = inFolder();
    const whole = run(`${command} --out run --json`).json();
    const log = join(cwd, 'run/batches.jsonl');
    truncateSync(log, Math.floor(0.6 * statSync(log).size));
    expect(run('report run --out early.md').status).toBe(0);
    expect(run('resume run --json').json()).toEqual(whole);
    for (const ending of ['md', 'csv', 'json']) run(`report run --out report.${ending}`);
    expect(read('early.md') + read('report.md') + read('report.csv')).not.toMatch(
      /NaN|undefined|Infinity/,
    );
    const linked = [...read('report.md').matchAll(/\]\(<(.+?)>\)/g)].map(([, file]) => file);
    expect(linked).toEqual(readdirSync(cwd).filter((name) => name.startsWith('report-chart')));
    const [, ...again] = JSON.parse(read('report.json')).command.split(' ');
    expect(lab([...again, '--json'], { cwd: join(cwd, 'run') }).json().signature).toBe(
      whole.signature,
    );
  });
});

it('--fail-if-worse fails on worse or mixed, and only then', () => {
  const { run } = inFolder();
  const outcomeOf = (bot, against, flag = ' --fail-if-worse') => {
    const { status, json } = run(
      `gauntlet ${bot} --against ${against} --panel panel.toml --json${flag}`,
    );
    return [json().verdict, status];
  };
  expect(outcomeOf('always_fold', 'cash_gen1')).toEqual(['worse', 1]);
  expect(outcomeOf('always_fold', 'cash_gen1', '')).toEqual(['worse', 0]);
  expect(outcomeOf('cash_gen1', 'always_fold')).toEqual(['better', 0]);
  expect(outcomeOf('always_raise', 'cash_gen1')).toEqual(['mixed', 1]);
});

it("each of a gauntlet's tables has its diff and its hands", () => {
  const { run } = inFolder();
  const { tables } = run(
    'gauntlet always_raise --against cash_gen1 --panel panel.toml --out run --json',
  ).json();
  expect(run('diff run --table 2 --json').json().delta).toBe(tables[1].delta);
  expect(run('hand run 1 --table 2 --point 1').stdout).toMatch(
    /starting_stacks = \[ 3000, 3000 \]/,
  );
});

it('a search moves a range as a percentage', () => {
  const { run, read } = inFolder();
  const [{ ownValue, value }] = run('sweep search.toml --out run --json').json().search.parameters;
  expect(value).toBeGreaterThan(ownValue);
  expect(read('run/found-bot.toml')).toContain(`open_button = "${value}%"`);
});

it('a search of lines finds what a table of folders gives away', () => {
  const { bbPerHand, seats } = inFolder()
    .run('exploit always_fold --seats 3 --hands 240 --json')
    .json();
  // It takes both blinds from the button, the big one from the small blind, and the small one by a walk.
  expect([seats, bbPerHand]).toEqual([3, expect.closeTo((1.5 + 1 + 0.5) / 3, 9)]);
});

it("export's rows add up to the run's figures, and --phh has each point's changed hands", () => {
  const { run, read } = inFolder();
  const { players, points } = run('sweep after.toml --out run --phh hands.phhs --json').json();
  expect(run('export run --out rows.csv').status).toBe(0);
  const rows = csvParse(read('rows.csv')).filter(({ table }) => table === '1');
  const own = rows.filter(({ player, point }) => player === players[0].name && point === '');
  const meanOf = (column) => (100 * sum(own.map((row) => Number(row[column])))) / own.length;
  expect([own.length, meanOf('raw'), meanOf('corrected')]).toEqual([
    300,
    expect.closeTo(players[0].raw.bbPer100),
    expect.closeTo(players[0].bbPer100),
  ]);
  expect(rows.filter(({ point }) => point === '2')).toHaveLength(3 * points[1].changedHands);

  run('export run --out rows.jsonl');
  expect(JSON.parse(read('rows.jsonl').split('\n')[0])).toMatchObject({
    table: 1,
    deal: 1,
    hand: 1,
    position: 'SB',
  });
  expect(run('export run --out run/batches.jsonl').stderr).toContain('part of the run');
  expect(read('hands.phhs').match(/^\[\d+-point-2\]$/gm)).toHaveLength(points[1].changedHands);
  expect(run('replay hands.phhs').status).toBe(0);
});
