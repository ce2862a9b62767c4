import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { cliPath, lab, scratchFolder } from '../../../test-support/cli.ts';

const hand = (last: string, stacks = '[10, 10.5]') => `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.25, 0.5]
min_bet = 0.5
starting_stacks = ${stacks}
actions = ['d dh p1 ????', 'd dh p2 ????', '${last}']
`;

const replay = (files: Record<string, string | Uint8Array>, ...more: string[]) =>
  lab(['replay', ...Object.keys(files), ...more], { cwd: scratchFolder(files) });

const MIXED = { 'a.phhs': `[1]\n${hand('p2 f')}[2]\n${hand('p1 f')}[3]\n${hand('p2 cc')}` };
const FAULT = `a.phhs:14:44: hand 2: action 3 ("p1 f"): p1 acts out of turn: it is p2's turn`;

test('--json lists every hand in the units of its file, and a failed hand exits with 1', () => {
  const { status, stderr, json } = replay(MIXED, '--json');
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  const row = { file: 'a.phhs', ok: true, finishingStacks: null, rake: 0, error: null };
  expect(json()).toEqual({
    passed: 2,
    failed: 1,
    hands: [
      { ...row, id: '1', status: 'settled', finishingStacks: [10.25, 10.25] },
      { ...row, id: '2', status: 'failed', ok: false, error: FAULT },
      { ...row, id: '3', status: 'unfinished' },
    ],
  });
});

test('the text form gives each fault and a count for each file', () => {
  const { stdout } = replay(MIXED);
  expect(stdout).toContain(FAULT);
  expect(stdout).toMatch(/a\.phhs +1 +0 +1 +1\n\n2 passed, 1 failed\n$/);
});

test('a file saved by Windows reads the same, and an unknown stack is null', () => {
  const text = `\uFEFF${hand('p2 f', '[inf, 10]').replaceAll('\n', '\r\n')}`;
  const { status, json } = replay({ 'mé main.phh': Buffer.from(text, 'utf16le') }, '--json');
  expect(status).toBe(0);
  expect(json().hands[0].finishingStacks).toEqual([null, 9.75]);
});

test('unreadable files exit with 2, and the others are still replayed', () => {
  const files = {
    'empty.phh': '',
    'site.txt': 'Hand #1',
    'prose.phh': 'Hand 1',
    'good.phh': hand('p2 f'),
  };
  const { status, stderr, json } = replay(files, 'gone.phh', '--json');
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([
    'empty.phh: there is no hand in it',
    expect.stringMatching(/^site\.txt: it is not a hand history .*PokerStars/),
    expect.stringMatching(/^prose\.phh:1:\d+: not valid TOML/),
    'gone.phh: no such file or folder',
  ]);
  expect(json().passed).toBe(1);
});

test('an unknown field is reported once a file', () => {
  const body = `${hand('p2 f')}player = []\n`;
  const { status, stderr } = replay({ 'a.phhs': `[1]\n${body}[2]\n${body}` });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^a\.phhs:1:1: warning: "player" [^\n]* "players"\?\n$/);
});

test('100,000 hands replay in a heap too small to hold them parsed', () => {
  const sections = Array.from({ length: 100_000 }, (_, index) => `[${index}]\n${hand('p2 f')}`);
  const { stdout } = spawnSync(
    process.execPath,
    ['--max-old-space-size=48', cliPath, 'replay', 'big.phhs'],
    { cwd: scratchFolder({ 'big.phhs': sections.join('') }), encoding: 'utf8' },
  );
  expect(stdout).toContain('100000 passed, 0 failed');
});

test('a rake that the file does not state is reported', () => {
  const cwd = scratchFolder({
    'raked.phh': `variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.1, 0.25]
min_bet = 0.25
starting_stacks = [5, 5]
actions = ["d dh p1 ????", "d dh p2 ????", "p2 cc", "p1 cc", "d db 4h2dJs", "p1 cbr 1", "p2 f"]
finishing_stacks = [5.22, 4.75]`,
  });
  expect(lab(['replay', 'raked.phh'], { cwd }).stdout).toContain('1 hand lack 0.03 in all');
  const [hand] = lab(['replay', 'raked.phh', '--json'], { cwd }).json().hands;
  expect(hand).toMatchObject({ ok: true, rake: 0.03, finishingStacks: [5.22, 4.75] });
});
