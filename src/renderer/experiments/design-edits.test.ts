import { describe, expect, it } from 'vitest';
import { editToml } from '../../../engine/config/edit/edit-toml.ts';
import { Written } from '../../../engine/config/edit/written.ts';
import { Findings } from '../../../engine/config/toml/findings.ts';
import { listSettings } from '../../../engine/config/settings.ts';
import { parseToml } from '../../../engine/config/toml/toml-tree.ts';
import { readText, TEST_STRATEGIES } from '../../../test-support/configs.ts';
import { parseTyped, parseTypedList } from './fields/typed-values.ts';
import { modeEdits, modeOf, MODES } from './modes.ts';
import { firstRecipe, previewOf, recipeAs, recipeEdits } from './parameters/recipes.ts';
import { addTableEdits, resizeEdits, seatEdits, seatsOf, unlistEdits } from './seats/seating.ts';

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
const writtenIn = (text) => new Written(parseToml('a.toml', text, new Findings()));
const edited = (text, editsOf) => editToml(text, editsOf(writtenIn(text)));

function sweepIn(text) {
  const { resolved, messages } = readText(text);
  expect(resolved, messages.join('\n')).toBeDefined();
  return resolved;
}

const modes = Object.keys(MODES);
it.each(modes.flatMap((from) => modes.map((to) => [from, to])))(
  'a sweep stays valid from %s to %s',
  (...way) => {
    const text = way.reduce(
      (text, mode) => edited(text, (w) => modeEdits(w, mode, settings)),
      SWEEP,
    );
    const { search, mode } = sweepIn(text);
    expect([search ? 'search' : mode, modeOf(writtenIn(text))]).toEqual([way[1], way[1]]);
  },
);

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
    const search = edited(SWEEP, (written) => modeEdits(written, 'search', settings));
    const twoTables = edited(search, addTableEdits);
    const { tables } = sweepIn(twoTables).search;
    expect([tables.length, tables[0].lineup]).toEqual([2, sweepIn(SWEEP).lineup]);
    const back = edited(twoTables, (written) => modeEdits(written, 'vs_baseline', settings));
    expect(sweepIn(back).lineup).toEqual(sweepIn(SWEEP).lineup);
  });
});

it('a doubtful number is left as text, for validation to refuse', () => {
  const typed = ['60_000', '1e5', '10.000', '60,000', '0x10'];
  const read = typed.map((one) => parseTyped(one, { kind: 'integer' }));
  expect(read).toEqual([60_000, 100_000, ...typed.slice(2)]);
  expect(parseTypedList('0,5, 0.75,', { kind: 'number' })).toEqual(['0,5', 0.75]);
  expect(parseTypedList('1,2,3', { kind: 'number' })).toEqual([1, 2, 3]);
  expect(parseTypedList('QQ+, AK; 22+', { kind: 'range' })).toEqual(['QQ+, AK', '22+']);
});
