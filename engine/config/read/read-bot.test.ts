import { describe, expect, test } from 'vitest';
import { mended, readText, TEST_STRATEGIES } from '../../../test-support/configs.ts';
import { listSettings } from '../settings.ts';

const CALLER = '[[strategies]]\ntype = "caller"\n';
const PARAMS = '[[strategies]]\ntype = "rollout"\n[strategies.params]\n';
const VARIANT = 'extends = "shark"\n[overrides]\n';
const NESTED = `[[strategies]]
id = "late"
type = "modular"
voting = "random"
[[strategies.strategies]]
type = "rollout"
weight = 3
params = { call_threshold = 0.5 }
`;

const callers = (count) =>
  Array.from({ length: count }, (_, index) => `${CALLER}id = "c${index}"\n`).join('');

const valuesOf = (bot) =>
  Object.fromEntries(listSettings(bot, TEST_STRATEGIES).map(({ path, value }) => [path, value]));

describe('a bot', () => {
  test('gets every default, its name from the file and its ids from the types', () => {
    const params = {
      call_base: 0.5,
      draw_weight: 0,
      samples: 10,
      bluffs: true,
      scoring: 'or_chain',
      opens: 'QQ+',
    };
    const inner = { id: 'rollout', type: 'rollout', weight: 3, foldIsNotApplicable: false, params };
    const outer = { id: 'late', type: 'modular', weight: 1, foldIsNotApplicable: false };
    expect(readText(NESTED).resolved).toEqual({
      name: 'a',
      voting: 'first_applicable',
      strategies: [{ ...outer, voting: 'random', strategies: [inner] }],
    });
  });

  test.each([
    '[overrides]\n"postflop.call_base" = 0.7',
    '[overrides]\npostflop.call_base = 0.7',
    '[overrides.postflop]\ncall_base = 0.7',
    'overrides = { postflop = { call_threshold = 0.7 } }',
  ])('is changed by %j', (overrides) => {
    const { resolved } = readText(`extends = "shark"\n${overrides}`);
    expect(resolved.strategies[0].params).toMatchObject({ call_base: 0.7, samples: 10 });
  });

  test('extends files relative to the one that names them, and the nearest override wins', () => {
    const { resolved } = readText(
      'extends = "sub/b.toml"\nvoting = "democratic"\n[overrides]\nlate.rollout.samples = 7',
      {
        'sub/b.toml': `extends = "c.toml"\n[overrides.late]\nvoting = "democratic"\nweight = 2
          rollout = { samples = 5, fold_is_not_applicable = true }`,
        'sub/c.toml': NESTED,
      },
    );
    expect(valuesOf(resolved)).toMatchObject({
      voting: 'democratic',
      'late.voting': 'democratic',
      'late.weight': 2,
      'late.rollout.samples': 7,
      'late.rollout.call_base': 0.5,
      'late.rollout.fold_is_not_applicable': true,
    });
  });

  test("may use JavaScript's special names as ids", () => {
    const { resolved } = readText(`${CALLER}id = "__proto__"\n[overrides]\n__proto__.weight = 4`);
    expect(resolved.strategies[0]).toMatchObject({ id: '__proto__', weight: 4 });
    expect({}.weight).toBeUndefined();
  });

  test.each(['\r\n', '\r'])('reads the same with a byte-order mark and %j', (lineEnd) => {
    expect(readText(`\uFEFF${NESTED.replaceAll('\n', lineEnd)}`)).toEqual(readText(NESTED));
  });
});

describe('a faulty bot', () => {
  test.each([
    ['', '1:1: the file needs [[strategies]]'],
    [`${PARAMS}call_base = 1.5`, '4:13: "call_base" must be a number from 0 to 1, not 1.5'],
    [`${PARAMS}call_base = nan`, '4:13: "call_base" must be a number from 0 to 1, not nan'],
    [`${PARAMS}call_base = -inf`, '4:13: "call_base" must be a number from 0 to 1, not -inf'],
    [`${PARAMS}call_base = [1]`, '4:13: "call_base" must be a number from 0 to 1, not a list'],
    [`${PARAMS}call_base = 0,75`, '4:13: a number takes a decimal point, not a comma: write 0.75'],
    [`${PARAMS}call_base = 75%`, '4:15: invalid TOML: a number takes no "%" sign'],
    [`${PARAMS}samples = 2.5`, '4:11: "samples" must be a whole number from 1 to 1000, not 2.5'],
    [`${PARAMS}bluffs = 1`, '4:10: "bluffs" must be true or false, not 1'],
    [`${PARAMS}opens = "QQ+, AXs"`, '4:9: "opens" is not a valid range: '],
    [`${PARAMS}opens = 2024-01-01`, '4:9: "opens" must be a range in quotes'],
    [`${PARAMS}call_base = 1\ncall_threshold = 1`, '5:1: "call_base" is already set under another'],
    [`${PARAMS}bluffs = true\nbluffs = true`, '5:1: invalid TOML: this key is already defined'],
    [`${PARAMS}__proto__ = 1`, '4:1: unknown key "__proto__" in the parameters of rollout'],
    [`${PARAMS}constructor.x = 1`, '4:1: unknown key "constructor"'],
    [`${PARAMS}weight = 1`, '4:1: unknown key "weight" in the parameters of rollout; it belongs'],
    [
      '[[strategies]]\ntype = "rollout"\nsamples = 3',
      '3:1: unknown key "samples" in a strategy; it belongs under [strategies.params]',
    ],
    ['[[strategies]]\ntype = "toString"', '2:8: unknown strategy type "toString"'],
    ['[[strategies]]\nid = "x"', '1:3: a strategy needs "type"'],
    ['[strategies]\ntype = "caller"', '1:2: "strategies" must be tables, each headed in [[double'],
    ['strategies = []', '1:14: "strategies" must be one table or more'],
    ['[[strategies]]\ntype = "modular"', '1:3: a modular strategy needs members'],
    [`${CALLER}voting = "random"`, '3:1: "voting" is only for type = "modular"'],
    [`${CALLER}votng = 1`, '3:1: unknown key "votng"'],
    ['extends\u00A0= "shark"', '1:8: invalid TOML: this is a no-break space'],
    ['[overrides\nvoting = "random"', '1:11: invalid TOML: the heading lacks its closing "]"'],
    ['[[strategies]\n\n# why\n[overrides]', '1:14: invalid TOML: the heading lacks its closing'],
    ['name = [1, 2\nvoting = "random"', '1:13: invalid TOML: a list lacks its closing "]"'],
    ['name = [1,\n[overrides]', '1:11: invalid TOML: a list lacks its closing "]"'],
    ['name =\nvoting = "random"', '1:7: invalid TOML: a value is missing after "="'],
    ['name\nvoting = "random"', '1:5: invalid TOML: expected "=" after the key'],
    ['name = [\n1\n2]', '3:1: invalid TOML: expected a comma'],
    ['name = {\na = 1\nb = 2 }', '3:1: invalid TOML: expected a comma'],
    [CALLER + CALLER, '4:8: the id "caller" is used twice'],
    [`${CALLER}id = "a.b"`, '3:6: the id "a.b" cannot hold a dot'],
    [`${CALLER}id = "voting"`, '3:6: the id "voting" is reserved'],
    [`name = " "\n${CALLER}`, '1:8: "name" must be one line of text'],
    ['extends = "a.toml"', '1:11: "extends" forms a cycle: a.toml -> a.toml'],
    ['extends = "whale"', '1:11: unknown bot "whale"; use a file ending in .toml, or one of shark'],
    [
      `${VARIANT}"postflop.samples" = 1\npostflop.samples = 2`,
      '4:1: "postflop.samples" is set twice',
    ],
    [`${VARIANT}postflop.samples = 0`, '3:20: "postflop.samples" must be a whole number'],
    [`${VARIANT}x.y = 0`, '3:1: the bot has no setting "x.y"; a path starts with "postflop."'],
    [`${VARIANT}nothing = {}`, '3:1: the bot has no setting "nothing"'],
    [`voting = "democratic"\n${callers(13)}`, '1:10: a democratic vote takes at most 12'],
    [`overrides.voting = "democratic"\n${callers(13)}`, '1:20: a democratic vote takes at most 12'],
    [callers(201), '1:3: a bot takes at most 200 strategies'],
    [`name = ${'['.repeat(5000)}${']'.repeat(5000)}`, '1:40: tables and lists are nested deeper'],
  ])('case %# is refused once, with place and cause', (text, message) => {
    const { messages, resolved } = readText(text);
    expect(messages).toEqual([expect.stringContaining(`a.toml:${message}`)]);
    expect(resolved).toBeUndefined();
  });

  test.each([
    ['[[strategys]]\ntype = "caller"', '[[strategies]]\ntype = "caller"'],
    ['[[strategies]]\ntyp = "caller"', '[[strategies]]\ntype = "caller"'],
    ['[[strategies]]\ntype = "caler"', '[[strategies]]\ntype = "caller"'],
    ['extends = shark # mine', 'extends = "shark" # mine'],
    ['extends = “shark”', 'extends = "shark"'],
    ['extends = "shark.toml"', 'extends = "shark"'],
    ['extends = "my\\shark.toml"', 'extends = "my/shark.toml"'],
    [`${PARAMS}call_bse = 1`, `${PARAMS}call_base = 1`],
    [`${PARAMS}call_base = 0,75`, `${PARAMS}call_base = 0.75`],
    [`${PARAMS}call_base = .75`, `${PARAMS}call_base = 0.75`],
    [`${PARAMS}call_base = "0.75"`, `${PARAMS}call_base = 0.75`],
    [`${PARAMS}samples = 1,000`, `${PARAMS}samples = 1_000`],
    [`${PARAMS}bluffs = False`, `${PARAMS}bluffs = false`],
    [`${PARAMS}scoring = "weigted"`, `${PARAMS}scoring = "weighted"`],
    [`${VARIANT}postflp.samples = 1`, `${VARIANT}"postflop.samples" = 1`],
    [`${VARIANT}"postflop.params.samples" = 1`, `${VARIANT}"postflop.samples" = 1`],
    [`${VARIANT}sampels = 1`, `${VARIANT}"postflop.samples" = 1`],
    [`${VARIANT}[overrides.postflop]\nsampels = 1`, `${VARIANT}[overrides.postflop]\nsamples = 1`],
  ])('%j has one fault, with a quick fix', (text, fixed) => {
    expect(readText(text).diagnostics).toHaveLength(1);
    expect(mended(text)).toBe(fixed);
  });

  test('has all its faults reported, each in the file that holds it', () => {
    const { messages } = readText(
      'extends = "b.toml"\nnam = "x"\n[overrides]\nrollout.bluffs = 2',
      {
        'b.toml': `${PARAMS}samples = 0\ncall_base = 2`,
      },
    );
    const places = messages.map((message) => message.split(': ')[0]);
    expect(places).toEqual(['a.toml:2:1', 'a.toml:4:18', 'b.toml:4:11', 'b.toml:5:13']);
  });

  test('may extend 16 deep and nest 8 deep, and no more', () => {
    const extending = (depth) => {
      const links = Array.from({ length: depth }, (_, index) => [
        `${index}.toml`,
        index === depth - 1 ? CALLER : `extends = "${index + 1}.toml"`,
      ]);
      return readText('extends = "0.toml"', Object.fromEntries(links)).messages;
    };
    const nesting = (depth) => {
      const tables = Array.from({ length: depth + 1 }, (_, level) => {
        const type = level < depth ? 'modular' : 'caller';
        return `[[${'strategies.'.repeat(level)}strategies]]\ntype = "${type}"`;
      });
      return readText(tables.join('\n')).messages;
    };
    expect([...extending(16), ...nesting(8)]).toEqual([]);
    expect(extending(17)).toEqual([expect.stringContaining('deeper than the limit of 16')]);
    expect(nesting(9)).toEqual([expect.stringContaining('deeper than the limit of 8')]);
  });
});

test('a range whose plus adds nothing gets a warning', () => {
  const { diagnostics } = readText(`${PARAMS}opens = "87s+"`);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('87s alone') },
  ]);
});
