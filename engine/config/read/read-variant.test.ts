import { expect, test } from 'vitest';
import { mended, readText, TEST_STRATEGIES } from '../../../test-support/configs.ts';
import { memberPathsOf } from '../../strategy/bot-spec.ts';
import { complete } from '../assist/complete.ts';
import { outline } from '../assist/outline.ts';

const BASE = `[[strategies]]
id = "early"
type = "caller"
[[strategies]]
id = "late"
type = "modular"
[[strategies.strategies]]
id = "turn"
type = "caller"
[[strategies.strategies]]
id = "river"
type = "rollout"
params = { samples = 3 }
`;
const EXTERNAL = '[external]\ncommand = ["bot"]';
const VARIANT = 'extends = "base.toml"\n';

const variant = (text) => readText(VARIANT + text, { 'base.toml': BASE });
const own = (keys, type = 'rollout') => `[[strategies]]\ntype = "${type}"\n${keys}\n`;

test.each([
  [own('id = "a"') + own('id = "b"'), 'a b early late late.turn late.river'],
  [own('before = "late"'), 'early rollout late late.turn late.river'],
  [own('after = "late"'), 'early late late.turn late.river rollout'],
  [own('after = "late.turn"'), 'early late late.turn late.rollout late.river'],
  [own('replace = "late"'), 'early late'],
  [own('replace = "late.turn"\nid = "flop"'), 'early late late.flop late.river'],
  [own('replace = "late"\ncommand = ["net"]', 'served'), 'early late'],
  ['remove = "early"', 'late late.turn late.river'],
  ['remove = ["late.river", "early"]', 'late late.turn'],
  ['remove = "early"\n' + own('id = "early"'), 'early late late.turn late.river'],
  [own('id = "b"\nbefore = "a"') + own('id = "a"'), 'b a early late late.turn late.river'],
])('a variant with %j has the strategies %s', (text, paths) => {
  const { resolved, messages } = variant(text);
  expect(messages).toEqual([]);
  expect(memberPathsOf(resolved).join(' ')).toBe(paths);
});

test('a replacement starts from its own defaults, and overrides reach it', () => {
  const { resolved } = variant(
    own('replace = "late.river"') + '[overrides]\nlate.river.bluffs = false',
  );
  expect(resolved.strategies[1].strategies[1].params).toMatchObject({ samples: 10, bluffs: false });
});

test("with keep_params it starts from the replaced one's values", () => {
  const paramsOf = (more) =>
    variant(own(`replace = "late.river"\nkeep_params = true\n${more}`)).resolved.strategies[1]
      .strategies[1].params;
  expect([paramsOf('').samples, paramsOf('params.samples = 5').samples]).toEqual([3, 5]);
});

test('and it votes as the replaced one did, unless it says otherwise', () => {
  const base = own('id = "a"\nweight = 3\nfold_is_not_applicable = true');
  const replacement = (more) =>
    readText(VARIANT + own(`replace = "a"\n${more}`), { 'base.toml': base }).resolved.strategies[0];
  expect(
    [
      'keep_params = true',
      'keep_params = true\nweight = 1\nfold_is_not_applicable = false',
      '',
    ].map(replacement),
  ).toMatchObject([
    { weight: 3, foldIsNotApplicable: true },
    { weight: 1, foldIsNotApplicable: false },
    { weight: 1, foldIsNotApplicable: false },
  ]);
});

test.each([
  [own('keep_params = true'), '"keep_params" needs "replace"'],
  ['remove = ["erly"]', '2:11: the bot has no strategy "erly"; did you mean "early"?'],
  ['remove = ["early", "late"]', '2:10: the bot has no strategy left'],
  ['remove = ["late.turn", "late.river"]', '2:10: "late" has no strategy left'],
  [own('id = "early"'), '4:6: the id "early" is used twice'],
  [own('before = "early"\nafter = "late"'), '5:1: "after" cannot go with "before"'],
  ['remove = "late"\n' + own('before = "late"'), '5:10: the bot has no strategy "late"'],
  ['remove = "late"\n[overrides]\nlate.weight = 2', 'the bot has no setting "late.weight"'],
])('refuses %j', (text, message) => {
  expect(variant(text).messages).toEqual([expect.stringContaining(message)]);
});

test('holds the finished bot to the limits of any other', () => {
  const many = (count) => Array.from({ length: count }, (_, at) => own(`id = "s${at}"`)).join('');
  expect(variant(many(197)).messages[0]).toContain('at most 200 strategies');
  const democratic = { 'base.toml': `voting = "democratic"\n${BASE}` };
  expect(readText(VARIANT + many(11), democratic).messages[0]).toContain('at most 12');
  expect(readText(`${VARIANT}voting = "random"\n${many(11)}`, democratic).messages).toEqual([]);
});

test('refuses these keys where there is nothing to change', () => {
  expect(readText(own('before = "x"')).messages[0]).toContain('a bot with "extends"');
  expect(readText(`remove = "x"\n${own('')}`).messages[0]).toContain('needs "extends"');
  const { messages } = readText(VARIANT + own(''), { 'base.toml': EXTERNAL });
  expect(messages[0]).toContain('its program makes every decision');
});

test('the editor mends, completes and outlines a place', () => {
  expect(mended('extends = "shark"\nremove = "postflp"')).toContain('"postflop"');
  const world = { strategies: TEST_STRATEGIES, botAt: () => readText(BASE).resolved };
  const labelsAfter = (text) =>
    complete(text, text.length, world).suggestions.map((one) => one.label);
  expect(labelsAfter(`${VARIANT}[[strategies]]\nbefore = `).join()).toContain('late.river');
  const text = VARIANT + own('replace = "late.turn"\nweight = 2');
  expect(labelsAfter(`${text}[overrides]\n`).join()).toContain('late.turn.call_base');
  const [{ members }] = outline(text, readText(text, { 'base.toml': BASE }).resolved, world);
  expect(members[0].start).toBeUndefined();
  expect(members[1].members[0]).toMatchObject({
    detail: 'rollout',
    start: expect.any(Number),
    settings: [{ name: 'weight', origin: 'set' }],
  });
});
