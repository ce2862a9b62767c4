import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import { PlayDesk } from '../hands/play-desk.ts';
import { Drafts } from './drafts.ts';
import { leaveWorkspace } from './leave-workspace.ts';

const DRAFT = { path: 'bots/new.toml', text: '# unsaved', revision: '' };

function setUp() {
  const home = scratchFolder();
  const warnings = [];
  const workspace = { current: Workspace.open(scratchFolder()) };
  const start = () => new Drafts(home, { workspace, warn: (text) => warnings.push(text) });
  const drafts = start();
  drafts.keep(DRAFT);
  drafts.flush();
  return { home, warnings, workspace, drafts, start };
}

it('keeps drafts for the next start, apart for each workspace', () => {
  const { workspace, start } = setUp();
  expect(start().list()).toEqual([DRAFT]);
  workspace.current = Workspace.open(scratchFolder());
  expect(start().list()).toEqual([]);
});

it('refuses a draft of a file that the window may not name', () => {
  expect(() => setUp().drafts.keep({ ...DRAFT, path: '../x.toml' })).toThrow('outside');
});

it('sets a damaged draft aside, and says so', () => {
  const { home, warnings, start } = setUp();
  const folder = join(home, readdirSync(home)[0]);
  const [name] = readdirSync(folder);
  writeFileSync(join(folder, name), '{"path":');
  expect(start().list()).toEqual([]);
  expect(readdirSync(folder)).toEqual([`${name}.bak`]);
  expect(warnings).toEqual([expect.stringContaining('damaged')]);
});

it.each([
  [false, [DRAFT]],
  [true, []],
])('drops declined changes only if the user also agrees to stop the runs', async (agrees, left) => {
  const { workspace, drafts } = setUp();
  const desktop = { choose: async () => 'Don’t Save' };
  const runs = { stopAllWithConsent: async () => agrees };
  const play = new PlayDesk({ desktop, workspace });
  expect(await leaveWorkspace({ desktop, workspace, drafts, runs, play }, 'Quit')).toBe(agrees);
  expect(drafts.list()).toEqual(left);
});
