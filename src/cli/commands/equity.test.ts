import { expect, test } from 'vitest';
import { lab, scratchFolder } from '../../../test-support/cli.ts';

const run = (line, options?) => lab(line.split(' '), options);
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('potential gives the published figures for AdQc on 3h4cJh', () => {
  expect(run('potential AdQc --board 3h4cJh --json').json()).toMatchObject({
    hs: expect.closeTo(0.585, 3),
    ppot: expect.closeTo(0.208, 3),
    npot: expect.closeTo(0.274, 3),
    method: 'exact',
  });
});

test('counting is exact against two opponents, and owns to its bias against more', () => {
  const against = (opponents) =>
    run(`potential AhKh --board Qh7h2c --counting --opponents ${opponents}`).stdout;
  expect(against(2)).toMatch(/\nExact/);
  expect(against(3)).toMatch(/approximate\n\nCounted.*bias/);
});

test('equity takes a board and dead cards', () => {
  // Of the 42 rivers, only the king of diamonds wins for the kings.
  const { equity, stdErr, method } = run(
    'equity AsAh KsKh --board 2c7d9hJc --dead Kc3d --json',
  ).json();
  expect(equity[1]).toBeCloseTo(1 / 42, 12);
  expect([stdErr, method]).toEqual([[0, 0], 'exact']);
});

test('sampled figures show their interval, and exact ones say so', () => {
  expect(run('potential AhKh --board Qh7h2c --opponents 3').stdout.match(/± \d/g)).toHaveLength(6);
  expect(run('equity AA KK --samples 1000').stdout.match(/± \d/g)).toHaveLength(2);
  expect(run('equity T9s+ KK --board 2c3d4h').stdout).toMatch(/^T9s +4 +[\d.]+%\n[^±]*Exact/m);
});

test('a batch answers every line, and names the bad ones', () => {
  const lines = [
    '{"hole":"AdQc","board":"3h4cJh","hs":0.585}',
    '',
    '{"hole":"AdQc","board":"3h4cJh","rnage":"AA"}',
    '{"hole":',
    '{"board":"3h4cJh"}',
    '{"hole":"AdQc","board":"3h4cJh","range":"JJ","opponents":1}',
  ];
  const cwd = scratchFolder({ 'spots.jsonl': lines.join('\r\n') });
  const { status, stdout, stderr } = run('potential --batch spots.jsonl', { cwd });
  expect(status).toBe(2);
  expect(jsonLines(stdout).map(({ hs, error }) => hs ?? error)).toEqual([
    expect.closeTo(0.585, 3),
    'spots.jsonl:3:1: unknown key "rnage"; did you mean "range"?',
    expect.stringContaining('spots.jsonl:4:1: not JSON'),
    'spots.jsonl:5:1: "hole" is missing',
    0,
  ]);
  expect(stderr).toContain('spots.jsonl:3:1');
});

test('a batch can come on standard input, with flags as its defaults', () => {
  const input =
    '{"players":["AsAh,QsQh","AsKs,KdKh"]}\n{"players":["AA","KK"],"board":"KcKd2s2h3c"}';
  const { status, stdout } = run('equity --batch - --board 2c7d9hJc3s', { input });
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ equity }) => equity[0])).toEqual([expect.closeTo(2 / 3, 12), 0]);
});

test('a batch on standard input may be UTF-16', () => {
  const input = Buffer.from('\uFEFF{"players":["A♥ A♠","KK"],"board":"2c7d9hJc3s"}\r\n', 'utf16le');
  expect(run('equity --batch -', { input }).json().equity).toEqual([1, 0]);
});

test('a batch that is no text is refused, on standard input as in a file', () => {
  const input = Buffer.from('{"players":["AA","KK"],"note":"Zoë"}\n', 'latin1');
  const { status, stderr } = run('equity --batch -', { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining('<stdin>: the text is not UTF-8')]);
});

test.each([
  ['potential', 'give either a hand'],
  ['potential AhKh', 'the board must have 3, 4 or 5 cards, not 0'],
  ['potential AhKh --board Ah7d2c', 'Ah is both in the hand and on the board'],
  ['potential AhKh --board Qx7d2c', 'board: "Qx" is not a card'],
  ['potential AhKh --board Qh7d2c --opponents 10', 'from 1 to 9'],
  ['potential AhKh --board Qh7d2c --counting --range AA', 'takes no range'],
  ['potential --batch absent.jsonl', 'absent.jsonl: no such file'],
  ['equity AA', 'equity needs 2 to 10 ranges, not 1'],
  ['equity AA KKs', 'player 2: range item "KKs"'],
  ['equity AsAh AsKs', 'player 1 and player 2 clash'],
  ['equity AA KK --exact --samples 1000', 'cannot be used with'],
])('%s is refused', (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('potential shows how its range was read, and warns of a plus that adds nothing', () => {
  const { stdout, stderr } = run('potential AdQc --board 3h4cJh --range 87s+,KK+');
  expect(stdout).toContain('The range was read as KK+, 87s (16 combos).');
  expect(stderr).toContain('warning: 87s+ is read as 87s alone');
  expect(run('equity AhJh 87s+ --board Ts7d2c --json').json().warnings).toHaveLength(1);
});

test.each([
  ['9d9c+', 0.128956229],
  ['KdKc-JdJc', 0.151515152],
  ['KQ-87s,K9s+', 0.517850923],
  ['QQ@50,88', 0.218181818],
  ['{100.000000:88,50.000000:QQ}', 0.218181818],
])("another tool's %s has the right equity", (range, equity) => {
  expect(run(`equity AhJh ${range} --board Ts7d2c --json`).json().equity[0]).toBeCloseTo(equity, 8);
});
