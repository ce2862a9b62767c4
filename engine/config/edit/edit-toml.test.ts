import fc from 'fast-check';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { Findings } from '../toml/findings.ts';
import { parseToml } from '../toml/toml-tree.ts';
import { editToml } from './edit-toml.ts';
import { pathOfSpan } from './key-path.ts';

const SWEEP = `# Why this sweep exists.
name = 'Mine'

[game]
  hands   = 60_000  # a minute

# The question
[sweep]
bot = "a"
fillers = [
  "b", # tight
  "c", # loose
]

[[sweep.parameters]]
path = "x" # first
values = [1, 2]

[[sweep.parameters]]
path = "y"
`;

const set = (text, path, value) => editToml(text, [[path, value]]);

describe.each([
  ['LF', (text) => text],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('with %s, only the lines concerned change', (_, spelt) => {
  test.each([
    [['game', 'hands'], 5, '60_000', '5'],
    [['game', 'hands'], 60000, '', ''],
    [['game', 'seed'], 7, '# a minute\n', '# a minute\n  seed = 7\n'],
    [['game', 'hands'], undefined, 'hands   = 60_000  #', '#'],
    [['name'], undefined, "name = 'Mine'\n", ''],
    [['absent', 'key'], undefined, '', ''],
    [['stop', 'precision'], 0.5, '"y"\n', '"y"\n\n[stop]\nprecision = 0.5\n'],
    [['game'], { hands: 5 }, '60_000', '5'],
    [['search'], {}, '"y"\n', '"y"\n\n[search]\n'],
    [['sweep', 'confirm'], false, '# loose\n]\n', '# loose\n]\nconfirm = false\n'],
    [['sweep', 'fillers'], ['b', 'd', 'e'], '"c", # loose\n', '"d", # loose\n  "e",\n'],
    [['sweep', 'fillers'], ['c'], '"b", # tight', '# tight'],
    [['sweep', 'parameters', 0, 'values'], [3], '[1, 2]', '[3]'],
    [['sweep', 'parameters', 1], undefined, '\n[[sweep.parameters]]\npath = "y"\n', ''],
    [['sweep', 'parameters', 0], undefined, /\[\[.*\n.*\n.*2\]/, '# first'],
    [
      ['sweep', 'parameters', 2],
      { path: 'z' },
      '"y"\n',
      '"y"\n\n[[sweep.parameters]]\npath = "z"\n',
    ],
  ])('%j becomes %j', (path, value, before, after) => {
    expect(set(spelt(SWEEP), path, value)).toBe(spelt(SWEEP.replace(before, after)));
  });
});

test.each([
  ['game = { hands = 1 }', ['game', 'seed'], 2, 'game = { hands = 1, seed = 2 }'],
  ['game = { hands = 1, seed = 2 }', ['game', 'hands'], undefined, 'game = { seed = 2 }'],
  ['game = { hands = 1, seed = 2 }', ['game', 'seed'], undefined, 'game = { hands = 1 }'],
  ['p = { a = 1, o.x = 1, o.y = 2 }', ['p', 'o'], undefined, 'p = { a = 1 }'],
  ['game.hands = 1', ['game', 'seed'], 2, 'game.hands = 1\ngame.seed = 2'],
  ['p = [{ a = 1 }]', ['p', 1], { a: 2 }, 'p = [{ a = 1 }, { a = 2 }]'],
  ['p = [{ a = 1 }]', ['p', 0, 'o', 'x.y'], 2, 'p = [{ a = 1, o."x.y" = 2 }]'],
  ['[[p]]\n[[p]]\n', ['p', 0, 'o', 'x.y'], 2, '[[p]]\n\n[p.o]\n"x.y" = 2\n[[p]]\n'],
  ['[[p]]\n[p.o]\nx = 1\n[[p]]\na = 1\n', ['p', 0], undefined, '[[p]]\na = 1\n'],
  ['a = [\n  1 # one\n]', ['a'], [1, 2], 'a = [\n  1, # one\n  2\n]'],
  ['a = [\n  1, # one\n  2\n]', ['a'], [1], 'a = [\n  1 # one\n\n]'],
  ['', ['game', 'seed'], 1e20, '[game]\nseed = 1e+20\n'],
])('%j takes an edit at %j in its own style', (text, path, value, expected) => {
  expect(set(text, path, value)).toBe(expected);
});

// Why editing is not left to @decimalturn/toml-patch, which fails both.
test("clearing the first key keeps the file's opening comment", () => {
  const text = '# Notes on the whole file.\nname = "n"\n[game]\n';
  expect(set(text, ['name'], undefined)).toBe('# Notes on the whole file.\n[game]\n');
});

test('a new key does not come between a table and its comment', () => {
  expect(set('# File\n\n# Game\n[game]\n', ['name'], 'n')).toBe(
    '# File\n\nname = "n"\n\n# Game\n[game]\n',
  );
});

test('any name stays text, as a key and as a value', () => {
  const hostile = ['a"b', '=1+1', '<img src=x onerror=alert(1)>', '"\n[x]\n', '\\', '\x7F', '$&'];
  const staysText = (name) => {
    const edited = parse(set(SWEEP, ['overrides', name], name));
    expect(Object.entries(edited.overrides)).toEqual([[name, name]]);
    expect(Object.keys(edited)).toEqual(['name', 'game', 'sweep', 'overrides']);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary' }), staysText), {
    examples: hostile.map((name) => [name]),
  });
  expect(parse(set('', ['name'], 'half \uD83D')).name).toBe('half \uFFFD');
});

test('an edit that would spoil the file is refused', () => {
  expect(() => set('game = 3\n', ['game', 'seed'], 1)).toThrow();
});

test.each([
  [5, 3, ['game', 'hands']],
  [5, 13, ['game', 'hands']],
  [12, 3, ['sweep', 'fillers', 1]],
  [19, 3, ['sweep', 'parameters', 1]],
  [1, 1, undefined],
])('line %i, column %i is about %j', (line, column, path) => {
  expect(pathOfSpan(parseToml('f', SWEEP, new Findings()), { line, column })).toEqual(path);
});
