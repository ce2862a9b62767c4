import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';

const CALLER = '[[strategies]]\ntype = "always_call"\n';

const check = (files, ...args) => lab(['check', ...args], { cwd: scratchFolder(files) });

describe('check', () => {
  test.each([
    [
      'a misspelt key',
      { 'a.toml': `${CALLER}wieght = 2` },
      'a.toml:3:1: unknown key "wieght" in a strategy; did you mean "weight"?',
    ],
    [
      'an unknown strategy',
      { 'a.toml': '[[strategies]]\ntype = "always_cal"' },
      'a.toml:2:8: unknown strategy type "always_cal"; did you mean "always_call"?',
    ],
    [
      'a value out of bounds',
      { 'a.toml': `${CALLER}weight = -1` },
      'a.toml:3:10: "weight" must be a number from 0 to 1000000, not -1',
    ],
    [
      'a missing bot file',
      { 'a.toml': '[[players]]\nbot = "gone.toml"\ncount = 2' },
      'a.toml:2:7: cannot read the bot file "gone.toml": no such file or folder',
    ],
    [
      'an extends cycle',
      { 'a.toml': 'extends = "b.toml"', 'b.toml': '\nextends = "./a.toml"' },
      'b.toml:2:11: "extends" forms a cycle: a.toml -> b.toml -> a.toml',
    ],
    ['a missing file', {}, 'a.toml: no such file or folder'],
  ])('%s gets its place and cause, exit code 2 and nothing else', (_, files, message) => {
    const { status, stderr } = check(files, 'a.toml');
    expect(stderr).toBe(`${message}\n`);
    expect(status).toBe(2);
  });

  test('every bundled file is valid and draws no warning', () => {
    const folder = join(projectRoot, 'configs');
    const files = readdirSync(folder, { recursive: true }).filter((name) =>
      /^(?!panels).*\.toml$/.test(name),
    );
    const { status, stdout, stderr } = lab(['check', ...files], { cwd: folder });
    expect(stderr).toBe('');
    expect(stdout).toContain('always_call.toml: valid bot');
    expect(status).toBe(0);
  });

  test('a warning is shown and does not fail', () => {
    const files = { 'a.toml': '[game]\nrake_cap = 300\n[[players]]\nbot = "random"\ncount = 2' };
    expect(check(files, 'a.toml')).toMatchObject({
      status: 0,
      stdout: 'a.toml: valid simulation\n',
      stderr: 'a.toml:2:12: warning: "rake_cap" has no effect without "rake_percent"\n',
    });
  });

  test('--json reports every file, also those after a faulty one', () => {
    const files = { 'bad.toml': 'extends = "randon"', 'good.toml': CALLER };
    const { status, json } = check(files, '--json', 'bad.toml', 'good.toml');
    const fault = {
      severity: 'error',
      message: 'unknown bot "randon"; did you mean "random"?',
      file: 'bad.toml',
      span: { line: 1, column: 11, endLine: 1, endColumn: 19 },
      replacement: '"random"',
    };
    expect(json()).toEqual([
      { file: 'bad.toml', kind: 'bot', ok: false, diagnostics: [fault] },
      { file: 'good.toml', kind: 'bot', ok: true, diagnostics: [] },
    ]);
    expect(status).toBe(2);
  });
});
