import { describe, expect, test } from 'vitest';
import { lab } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';

describe('strategies', () => {
  const registered = bundledRegistry().describe();

  test('--json lists every type, and the same fields for every parameter', () => {
    const listed = lab(['strategies', '--json']).json();
    expect(listed.map(({ type }) => type)).toEqual([
      ...registered.map(({ type }) => type),
      'served',
      'modular',
    ]);
    for (const [index, { parameters }] of registered.entries()) {
      const expected = Object.entries(parameters).map(([name, declared]) => {
        const { min = null, max = null, group, help } = declared;
        return { name, default: declared.default, min, max, group, help };
      });
      expect(listed[index].parameters).toMatchObject(expected);
    }
  });

  test("a type's text gives each parameter's default and help, and no other type", () => {
    const { type, summary, parameters } = registered.find((one) => Object.keys(one.parameters)[0]);
    const { stdout } = lab(['strategies', type]);
    expect(stdout.match(/^\S.*/gm)).toEqual([`${type}: ${summary}`]);
    for (const [name, declared] of Object.entries(parameters)) {
      expect(stdout).toContain(`${name} = ${JSON.stringify(declared.default)}`);
      expect(stdout).toContain(declared.help);
    }
  });

  test('an unknown type gets the nearest one', () => {
    expect(lab(['strategies', 'always_cal'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'unknown strategy type "always_cal"; did you mean "always_call"?\n',
    });
  });
});
