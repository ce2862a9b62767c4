import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../test-support/configs.ts';

const SAMPLES = [
  `name = "Nested"\nvoting = "democratic"\n[[strategies]]\nid = "late"\ntype = "modular"
[[strategies.strategies]]\ntype = "rollout"\nweight = 2\n[strategies.strategies.params]
call_base = 0.5\nopens = "QQ+, AKs"\n[[strategies]]\ntype = "caller"`,
  'extends = "shark"\n[overrides]\n"postflop.call_base" = 0.7\npostflop.samples = 3',
  `[game]\nstacks = [500, 600, 700]\nstraddle = 200\n[[players]]\nbot = "shark"\ncount = 2
overrides = { postflop.bluffs = false }\n[[players]]\nbot = "station"\nname = "x"`,
  `[sweep]\nbot = "shark"\nseats = ["tuned", "baseline"]\n[[sweep.parameters]]
path = "postflop.call_base"\npercent = 10\nsteps = 3\n[[sweep.parameters]]
path = "postflop.scoring"\nvalues = ["weighted"]`,
  `[game]\nseats = 4\n[sweep]\nmode = "round_robin"\nbot = "shark"\nfillers = ["station"]
[[sweep.parameters]]\npath = "postflop.samples"\nfrom = 1\nto = 9\nsteps = 3`,
];

const ODD_VALUES = ['0', '-0.0', '1', '2', '11', '0.5', '1e308', '-1e308', '5e-324', 'nan', 'inf']
  .concat(['""', '"a.toml"', '"modular"', '"tuned"', '"voting"', '"constructor"', 'true'])
  .concat(['[]', '{}', '[{}]', '[[]]', '[1, "x"]', '{ a.b = 1 }', '1979-05-27', '07:32:00']);

const LINES = SAMPLES.flatMap((sample) => sample.split('\n'));
const index = fc.nat({ max: 1000 });
const atLine = (change) => (lines, at) =>
  lines.with(at % lines.length, change(lines[at % lines.length]));

const edit = fc.oneof(
  fc
    .constantFrom(...ODD_VALUES)
    .map((value) => atLine((line) => line.replace(/= .*/, `= ${value}`))),
  fc.constantFrom('', ...LINES).map((other) => atLine(() => other)),
  fc.constantFrom(...LINES).map((other) => atLine((line) => `${line}\n${other}`)),
  fc
    .constantFrom('__proto__', 'constructor', '""')
    .map((key) => atLine((line) => line.replace(/\w+/, key))),
  fc
    .tuple(
      index,
      fc.oneof(
        fc.constantFrom(...'[]{}"\'.,=#\\\r\n'),
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
    )
    .map(([at, text]) =>
      atLine(
        (line) =>
          line.slice(0, at % (line.length + 1)) + text + line.slice(1 + (at % (line.length + 1))),
      ),
    ),
);

test('the samples that are fuzzed are valid', () => {
  expect(SAMPLES.flatMap((sample) => readText(sample).messages)).toEqual([]);
});

test('a damaged file gives either placed errors or a result that survives JSON', () => {
  const edits = fc.array(fc.tuple(edit, index), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...SAMPLES), edits, (sample, changes) => {
    const lines = changes.reduce((before, [change, at]) => change(before, at), sample.split('\n'));
    const text = lines.join('\n');
    const { diagnostics, resolved } = readText(text);
    const hasError = diagnostics.some(({ severity }) => severity === 'error');
    expect(resolved === undefined, text).toBe(hasError);
    if (!hasError) expect(JSON.parse(JSON.stringify(resolved)), text).toEqual(resolved);
    for (const { file, span, message } of diagnostics) {
      expect(file, text).toBe('a.toml');
      expect(Math.min(span.line, span.column), text).toBeGreaterThanOrEqual(1);
      expect(message, text).not.toMatch(/undefined|NaN|\[object|Invalid input|\n/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
}, 30_000);
