import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readText, TEST_STRATEGIES } from '../../../test-support/configs.ts';
import { GAME_KEYS } from '../experiment-keys.ts';
import { complete } from './complete.ts';
import { hover } from './hover.ts';
import { outline } from './outline.ts';

const FILES = { 'tight.toml': 'extends = "shark"\n[overrides]\n"postflop.call_base" = 0.9' };
const ROLLOUT = '[[strategies]]\nid = "postflop"\ntype = "rollout"\n';
const SWEEP = '[sweep]\nbot = "tight.toml"\n';
const PARAMETERS = ['call_base', 'draw_weight', 'samples', 'bluffs', 'scoring', 'opens'];

const worldOf = (expectedKind?) => ({
  expectedKind,
  strategies: TEST_STRATEGIES,
  botReferences: () => ['shark', 'tight.toml'],
  botAt: (reference) => readText(`extends = "${reference}"`, FILES).resolved,
});

/** `|` stands for the cursor. */
const ask = (service, marked, kind?) =>
  service(marked.replace('|', ''), marked.indexOf('|'), worldOf(kind));

const labels = (marked, kind?) => ask(complete, marked, kind).suggestions.map(({ label }) => label);

function accept(marked, label) {
  const { start, end, suggestions } = ask(complete, marked);
  const text = marked.replace('|', '');
  return (
    text.slice(0, start) + suggestions.find((one) => one.label === label).text + text.slice(end)
  );
}

describe('completion', () => {
  it('offers every declared key but those that are written, above or below', () => {
    const others = Object.keys(GAME_KEYS).filter((name) => name !== 'seed' && name !== 'ante');
    expect(labels('[game]\nseed = 1\n|\nante = 2')).toEqual(others);
  });

  it('takes the kind of an empty file from its folder, and otherwise from its keys', () => {
    expect(labels('|', 'bot')).toContain('extends');
    expect(labels('|\n[game]', 'sweep')).toContain('[sweep]');
    expect(labels('|\n[[players]]', 'sweep')).not.toContain('[sweep]');
  });

  it.each([
    `${ROLLOUT}[strategies.params]\nca|`,
    `${ROLLOUT}params = { | }`,
    `${ROLLOUT}name = "never closed\nlist = [1,\n[strategies.params]\r\n|`,
    `[[strategies]]\nparams = { c|\n}\ntype = "rollout"`,
    `[[strategies]]\ntype = "modular"\n[[strategies.strategies]]\ntype = 'rollout'\n[strategies.strategies.params]\n|`,
  ])('offers the parameters of the strategy in %j', (marked) => {
    expect(labels(marked)).toEqual(PARAMETERS);
  });

  it.each([
    [`${ROLLOUT}[strategies.params]\nscoring = "|`, ['weighted', 'or_chain']],
    [`${ROLLOUT}params.bluffs = |`, ['true', 'false']],
    ['[[strategies]]\ntype = "r|"', ['caller', 'rollout', 'served', 'modular']],
    ['extends = "|" # why', ['shark', 'tight.toml']],
    [`${SWEEP}fillers = [\n  "shark", # one\n  |\n]`, ['shark', 'tight.toml']],
    [`${SWEEP}seats = ["|`, ['tuned', 'baseline', 'shark', 'tight.toml']],
    [`${SWEEP}fillers = ["shark"\nconfirm = |`, ['true', 'false']],
    [
      `${SWEEP}[[sweep.parameters]]\nvalues = [|]\npath = "postflop.scoring"`,
      ['weighted', 'or_chain'],
    ],
    ['extends = "tight.toml"\n[overrides]\n"postflop.call_threshold" = |', ['0.9']],
    ['[game]\n# see|', []],
    ['[game]\nseed = 1 |', []],
    ['[game]\nconstructor = |', []],
    ['extends = "nobody"\n[overrides]\n|', []],
  ])('offers the values for %j', (marked, expected) => {
    expect(labels(marked)).toEqual(expected);
  });

  it.each([
    ['extends = "shark"\n[overrides]\n"post|"', 'postflop.bluffs', '"postflop.bluffs" = '],
    ['extends = "shark"\n[overrides]\npostflop.b| = 1', 'postflop.bluffs', 'postflop.bluffs = 1'],
    ['extends = "shark"\n[overrides]\npost.b|', 'postflop.bluffs', '"postflop.bluffs" = '],
    ['extends = "shark"\n[overrides.postflop]\nb|', 'bluffs', 'bluffs = '],
    [`${ROLLOUT}[overrides]\n|`, 'postflop.weight', '"postflop.weight" = '],
    ['[[players]]\nbot = "shark"\noverrides = { "v| }', 'voting', 'overrides = { voting =  }'],
    [`${SWEEP}[[sweep.parameters]]\npath = "po|st"`, 'postflop.opens', 'path = "postflop.opens"'],
    [`${SWEEP}fillers = |`, 'shark', 'fillers = ["shark"]'],
    [`${SWEEP}fillers = ["s|]`, 'shark', 'fillers = ["shark"]'],
    [`${SWEEP}[[sw|]] # next`, '[[sweep.parameters]]', '[[sweep.parameters]] # next'],
    [`${ROLLOUT}[|]`, '[strategies.params]', '[strategies.params]'],
    [`${ROLLOUT}par|`, '[strategies.params]', '[strategies.params]'],
  ])('replaces just what is typed in %j', (marked, label, line) => {
    expect(accept(marked, label).split('\n').at(-1)).toBe(line);
  });

  it('offers the headings that may still follow', () => {
    expect(labels('[external]\n[|')).toEqual([
      '[external.env]',
      '[external.params]',
      '[overrides]',
    ]);
    expect(labels(`${ROLLOUT}[strategies.params]\n[|`)).toEqual(['[[strategies]]', '[overrides]']);
    expect(labels('[[strategies]]\ntype = "modular"\n[|')).toContain('[[strategies.strategies]]');
  });

  it('answers for any text, with a range around the cursor', () => {
    const piece = fc.constantFrom(
      ...'[]{},=."\'#\n '.split(''),
      '"""',
      'strategies',
      'overrides',
      ROLLOUT,
      SWEEP,
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), fc.nat(), (pieces, place) => {
      const text = pieces.join('');
      const cursor = place % (text.length + 1);
      const { start, end } = complete(text, cursor, worldOf());
      hover(text, cursor, worldOf());
      return start <= cursor && cursor <= end && end <= text.length;
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('hover', () => {
  it('shows how a range is read', () => {
    const { title } = ask(hover, `${ROLLOUT}params.opens = "KK+,87|s+"`);
    expect(title).toBe('Read as KK+, 87s (16 combos)');
  });

  it('gives the help, bounds and default of a parameter, also under an alias', () => {
    const { help, facts } = ask(hover, `${ROLLOUT}[strategies.params]\ncall_thre|shold = 0.5`);
    expect(help).toBe('For tests.');
    expect(Object.fromEntries(facts)).toEqual({
      Takes: 'a number from 0 to 1',
      Unit: 'pots',
      Default: '0.75',
      'Worth sweeping': '0 to 1',
    });
  });

  it.each([
    [`${SWEEP}[[sweep.parameters]]\npath = "postflop.c|all_base"`, ['In the unchanged bot', '0.9']],
    [`${ROLLOUT}params.draw_w|eight = 1`, ['Used only while', 'scoring = "weighted"']],
    ['extends = "sh|ark"', ['postflop', 'rollout']],
    ['[[strategies]]\ntype = "roll|out"', ['Parameters', '6']],
  ])('explains %j', (marked, fact) => {
    expect(ask(hover, marked).facts).toContainEqual(fact);
  });

  it.each(['[game]\nse|edd = 1', '[game]\n# se|ed', '[game]\n|'])('is silent on %j', (marked) => {
    expect(ask(hover, marked)).toBeUndefined();
  });
});

describe('the outline', () => {
  const outlineOf = (text) => outline(text, readText(text, FILES).resolved, worldOf());

  it('tells what is overridden here from what is inherited', () => {
    const text = 'extends = "tight.toml"\n[overrides.postflop]\nsamples = 20';
    expect(outlineOf(text)[0].members[0].settings).toEqual([
      { name: 'call_base', value: '0.9', origin: 'inherited', otherwise: '0.75' },
      {
        name: 'samples',
        value: '20',
        origin: 'overridden',
        otherwise: '10',
        start: text.indexOf('samples'),
      },
    ]);
  });

  it('nests modular strategies, each with its place', () => {
    const text =
      '[[strategies]]\ntype = "modular"\n[[strategies.strategies]]\ntype = "rollout"\nparams.bluffs = true';
    expect(outlineOf(text)[0].members[0].members).toMatchObject([
      {
        name: 'rollout',
        start: text.indexOf('[[strategies.s'),
        settings: [{ name: 'bluffs', origin: 'set' }],
      },
    ]);
  });

  it('shows what a sweep sweeps, and what a simulation changes in each player', () => {
    const [swept] = outlineOf(
      `${SWEEP}[[sweep.parameters]]\npath = "postflop.call_base"\nvalues = [0.1, 0.2]`,
    );
    expect(swept.members[0].settings).toMatchObject([{ name: 'call_base', origin: 'swept' }]);
    const player = '[[players]]\nbot = "tight.toml"\n';
    const players = outlineOf(`${player}${player}overrides = { "postflop.call_threshold" = 0.5 }`);
    expect(players.map(({ members }) => members[0].settings)).toMatchObject([
      [{ value: '0.9', origin: 'inherited' }],
      [{ value: '0.5', origin: 'overridden', otherwise: '0.9' }],
    ]);
  });
});
