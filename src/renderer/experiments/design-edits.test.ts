import { describe, expect, it } from 'vitest';
import { editToml } from '../../../engine/config/edit/edit-toml.ts';
import { listSettings } from '../../../engine/config/settings.ts';
import { readText, TEST_STRATEGIES } from '../../../test-support/configs.ts';
import { Changeover } from './choices/changeover.ts';
import { changeFormat } from './choices/formats.ts';
import { changeMode, modeOf, MODES } from './choices/modes.ts';
import { changeSubject } from './choices/subjects.ts';
import { changeForm } from './choices/value-forms.ts';
import { parseTyped, parseTypedList } from './fields/typed-values.ts';
import { firstRecipe, previewOf, recipeAs, recipeEdits } from './parameters/recipes.ts';
import { addTableEdits, resizeEdits, seatEdits, seatsOf, unlistEdits } from './seats/seating.ts';
import { writtenIn } from './written-in.ts';

const SWEEP = `[game]
seats = 4
stacks = [900, 900, 900, 500]
[stop]
sequential = true
[sweep]
bot = "shark"
baseline = "station"
fillers = ["shark"]
confirm = false
[[sweep.parameters]]
path = "postflop.call_base"
values = [0.5, 0.6, 0.7]
`;
const FIRST = ['sweep', 'parameters', 0];

const settings = listSettings(readText('extends = "shark"').resolved, TEST_STRATEGIES);
const edited = (text, editsOf) => editToml(text, editsOf(writtenIn(text)));

function sweepIn(text) {
  const { resolved, messages } = readText(text);
  expect(resolved, messages.join('\n')).toBeDefined();
  return resolved;
}

function inMode(text, mode) {
  const file = new Changeover(text, new Map());
  changeMode(file, mode, settings);
  return file.text;
}

describe('going to another choice and back', () => {
  const modes = Object.keys(MODES);
  const contentOf = (text) => writtenIn(text).at([]);

  it.each(modes.flatMap((one) => modes.map((other) => [one, other])))(
    'by way of %s and %s keeps a sweep valid, and loses nothing',
    (...way) => {
      const listed = edited(SWEEP, (written) => seatEdits(written, ['sweep'], 3, 'tuned'));
      for (const text of [SWEEP, listed]) {
        const file = new Changeover(text, new Map());
        for (const chosen of [...way, 'vs_baseline']) {
          changeMode(file, chosen, settings);
          const { kind, mode } = sweepIn(file.text);
          expect([kind === 'search' ? kind : mode, modeOf(file.written)]).toEqual([chosen, chosen]);
        }
        expect(contentOf(file.text)).toEqual(contentOf(text));
      }
    },
  );

  it('keeps the bounds and the tables of a search, and an opponent chosen meanwhile', () => {
    const file = new Changeover(SWEEP, new Map());
    changeMode(file, 'search', settings);
    file.edit([...addTableEdits(file.written), [[...FIRST, 'to'], 0.9]]);
    const search = file.text;
    changeMode(file, 'vs_baseline', settings);
    expect(contentOf(file.text)).toEqual(contentOf(SWEEP));
    file.edit([[['sweep', 'baseline'], 'shark']]);
    changeMode(file, 'search', settings);
    const expected = editToml(search, [[['search', 'tables', 0, 'baseline'], 'shark']]);
    expect(contentOf(file.text)).toEqual(contentOf(expected));
  });

  it('keeps the stakes of the cash game and the levels of the tournament', () => {
    const file = new Changeover(SWEEP, new Map());
    changeFormat(file, 'tournament');
    file.edit([[['tournament', 'levels', 0], { big_blind: 40 }]]);
    const tournament = file.text;
    changeFormat(file, 'cash');
    expect(contentOf(file.text)).toEqual(contentOf(SWEEP));
    changeFormat(file, 'tournament');
    expect(sweepIn(file.text)).toEqual(sweepIn(tournament));
    expect(file.text).toContain('[[tournament.levels]]\nbig_blind = 40');
  });

  it('keeps the parameters and the challengers', () => {
    const file = new Changeover(SWEEP, new Map());
    changeSubject(file, 'challengers');
    file.edit([[['sweep', 'challengers'], ['station']]]);
    const challenge = file.text;
    for (const mode of ['round_robin', 'vs_baseline']) changeMode(file, mode, settings);
    changeSubject(file, 'parameters');
    expect(contentOf(file.text)).toEqual(contentOf(SWEEP));
    changeSubject(file, 'challengers');
    expect(sweepIn(file.text)).toEqual(sweepIn(challenge));
  });

  it('keeps a list that steps cannot state', () => {
    const uneven = SWEEP.replace('0.6,', '0.52,');
    const file = new Changeover(uneven, new Map());
    const setting = settings.find(({ name }) => name === 'call_base');
    for (const form of ['steps', 'percent', 'list']) changeForm(file, FIRST, setting, form);
    expect(file.text).toBe(uneven);
  });
});

it.each(settings)('$path starts with valid values, which the preview shows', (setting) => {
  const text = editToml(SWEEP, [
    [[...FIRST, 'path'], setting.path],
    ...recipeEdits(FIRST, firstRecipe(setting)),
  ]);
  expect(previewOf(writtenIn(text), FIRST, setting)).toEqual(sweepIn(text).parameters[0].values);
});

it('values survive a change to steps and back', () => {
  const setting = settings.find(({ name }) => name === 'call_base');
  const inForm = (text, form) =>
    edited(text, (written) => recipeEdits(FIRST, recipeAs(form, written, FIRST, setting)));
  expect(inForm(SWEEP, 'steps')).toContain('from = 0.5\nto = 0.7\nsteps = 3');
  expect(inForm(inForm(SWEEP, 'steps'), 'list')).toBe(SWEEP);
});

describe('seats', () => {
  const namesIn = ({ lineup }) => lineup.map((seat) => seat.name ?? seat);
  const listed = edited(SWEEP, (written) => seatEdits(written, ['sweep'], 3, 'tuned'));

  it('are pictured as they will be played', () => {
    expect(seatsOf(writtenIn(SWEEP), ['sweep'])).toEqual(['tuned', 'baseline', 'shark', 'shark']);
    expect(namesIn(sweepIn(SWEEP))).toEqual(['tuned', 'station', 'Shark', 'Shark']);
    expect(namesIn(sweepIn(listed))).toEqual(['tuned', 'station', 'Shark', 'tuned']);
    expect(sweepIn(edited(listed, (w) => unlistEdits(w, ['sweep'])))).toEqual(sweepIn(SWEEP));
  });

  it('are added together with their stacks', () => {
    const { game, lineup } = sweepIn(edited(listed, (w) => resizeEdits(w, ['sweep'], 5)));
    expect([game.stacks, lineup[4].name]).toEqual([[900, 900, 900, 500, 500], 'station']);
  });

  it('move to the first of several tables, and back', () => {
    const search = inMode(SWEEP, 'search');
    const twoTables = edited(search, addTableEdits);
    const { tables } = sweepIn(twoTables);
    expect([tables.length, tables[0].lineup]).toEqual([2, sweepIn(SWEEP).lineup]);
    const back = inMode(twoTables, 'vs_baseline');
    expect(sweepIn(back).lineup).toEqual(sweepIn(SWEEP).lineup);
  });
});

it('a doubtful number is left as text, for validation to refuse', () => {
  const typed = ['60_000', '1e5', '10.000', '60,000', '0x10'];
  const read = typed.map((one) => parseTyped(one, { kind: 'integer' }));
  expect(read).toEqual([60_000, 100_000, ...typed.slice(2)]);
  expect(parseTypedList('0,5, 0.75,', { kind: 'number' })).toEqual(['0,5', 0.75]);
  expect(parseTypedList('1,000', { kind: 'number' })).toEqual([1, '000']);
  expect(parseTypedList('1,2,3', { kind: 'number' })).toEqual([1, 2, 3]);
  expect(parseTypedList('QQ+, AK; 22+', { kind: 'range' })).toEqual(['QQ+, AK', '22+']);
});
