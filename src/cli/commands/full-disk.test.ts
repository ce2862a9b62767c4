import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cliPath, lab, scratchFolder } from '../../../test-support/cli.ts';

const SIMULATION = `[game]
hands = 600
[[players]]
bot = "random"
[[players]]
bot = "always_call"
`;

/** A limit on the size of files cuts a write short, as a full disk does, and needs no root. */
function withRoomFor(kilobytes: number, line: string, cwd: string) {
  const script = `ulimit -f ${2 * kilobytes}; exec "$@" ${line}`;
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, cliPath], {
    cwd,
    encoding: 'utf8',
  });
}

describe.runIf(process.platform === 'linux')('with no room on the disk', () => {
  it('a run stops, keeps what it had, and resumes to the unbroken result', () => {
    const cwd = scratchFolder({ 'a.toml': SIMULATION, 'report.html': 'an earlier report' });
    const cut = withRoomFor(32, 'run a.toml --out cut', cwd);
    expect(cut.status).toBe(1);
    expect(cut.stderr).toMatch(/largest size.*the run can be resumed\n$/);

    // Neither of these may put half a file in the place of a whole one.
    expect(withRoomFor(1, 'resume cut --hands 900', cwd).status).toBe(1);
    expect(withRoomFor(1, 'report cut --out report.html', cwd).stderr).toContain('largest size');
    expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toBe('an earlier report');
    expect(readdirSync(cwd).sort()).toEqual(['a.toml', 'cut', 'report.html']);

    const whole = lab(['run', 'a.toml', '--json'], { cwd }).json();
    const resumed = lab(['resume', 'cut', '--json'], { cwd }).json();
    expect(resumed).toEqual({ ...whole, runDir: expect.any(String) });
  });

  it.each(['strategies --json', 'run --help'])('"%s" into a file fails, and says so', (line) => {
    const cut = withRoomFor(0.5, `${line} > out`, scratchFolder());
    expect(cut.status).toBe(1);
    expect(cut.stderr).toMatch(/^standard output is incomplete: a file has reached the largest/);
  });

  it('a file of hands is named as the cause, and ends with a whole hand', () => {
    const cwd = scratchFolder({ 'a.toml': SIMULATION });
    const cut = withRoomFor(150, 'run a.toml --phh hands.phhs', cwd);
    expect(cut.stderr).toContain('hands.phhs: a file has reached the largest size');
    const { hands } = lab(['replay', 'hands.phhs', '--json'], { cwd }).json();
    expect(new Set(hands.map(({ status }) => status))).toEqual(new Set(['settled']));
  });
});
