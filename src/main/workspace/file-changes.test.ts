import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import { brokenFiles } from './broken-files.ts';
import { Drafts } from './drafts.ts';
import { redirectReferrers, referrersOf, renameFile, saveCopy } from './file-changes.ts';

const GAME = '[[players]]\nbot = "../bots/a.toml" # hero\n[[players]]\nbot = "nit"\n';

function setUp() {
  const home = scratchFolder({
    'lab/bots/a.toml': 'name = "a"\nextends = "nit"\n',
    'lab/bots/team/child.toml': "name = 'Kid'\nextends = '..\\a.toml'\n",
    'lab/simulations/game.toml': GAME,
  });
  const workspace = { current: Workspace.open(join(home, 'lab')) };
  const drafts = new Drafts(join(home, 'drafts'), { workspace, warn: expect.unreachable });
  onTestFinished(() => drafts.flush());
  const read = (path) => workspace.current.read(path);
  const edit = (path, added) => drafts.keep({ path, ...read(path), text: read(path).text + added });
  const broken = async () => Object.keys(await brokenFiles(workspace.current, bundledRegistry()));
  return { home, workspace, drafts, desktop: { emit: vi.fn() }, read, edit, broken };
}

test('the files that refer to a renamed bot follow it, both as saved and as edited', async () => {
  const lab = setUp();
  const referrers = ['bots/team/child.toml', 'simulations/game.toml'];
  lab.edit('simulations/game.toml', '# unsaved');
  expect(referrersOf(lab, 'bots/a.toml')).toEqual(referrers);
  renameFile(lab, 'bots/a.toml', 'b');
  expect(await lab.broken()).toEqual(referrers);

  redirectReferrers(lab, 'bots/a.toml', 'bots/b.toml');
  expect(await lab.broken()).toEqual([]);
  const { text, revision } = lab.read('simulations/game.toml');
  expect(text).toBe(GAME.replace('a.toml', 'b.toml'));
  expect(lab.drafts.list()).toMatchObject([{ text: `${text}# unsaved`, revision }]);

  redirectReferrers(lab, 'bots/b.toml', 'maniac');
  expect(lab.read('bots/team/child.toml').text).toContain('extends = "maniac"');
});

test('a name that repeats the file’s follows a rename, and a chosen one stays', () => {
  const lab = setUp();
  lab.edit('bots/a.toml', '# unsaved');
  expect(lab.read(renameFile(lab, 'bots/a.toml', 'b')).text).toContain('name = "b"');
  expect(lab.drafts.list()).toMatchObject([
    { path: 'bots/b.toml', text: expect.stringMatching(/"b".*unsaved/s) },
  ]);
  expect(lab.read(renameFile(lab, 'bots/team/child.toml', 'c')).text).toContain('Kid');
});

test('a rename does not take the place of a removed file’s unsaved text', () => {
  const lab = setUp();
  lab.edit(lab.workspace.current.create('bot', 'gone'), '# unsaved');
  rmSync(join(lab.home, 'lab/bots/gone.toml'));
  expect(() => renameFile(lab, 'bots/a.toml', 'gone')).toThrow('has unsaved changes');
  expect(existsSync(join(lab.home, 'lab/bots/a.toml'))).toBe(true);
});

test('a copy in another folder means the same bots', () => {
  const lab = setUp();
  const to = saveCopy(lab, 'simulations/game.toml', join(lab.home, 'game.toml'), GAME);
  expect(lab.read(to).text).toBe(GAME.replace('../bots', 'lab/bots'));
});

test('a file rewritten as Latin-1 is a conflict, which can be overwritten', () => {
  const { workspace, home, read } = setUp();
  const { revision } = read('bots/a.toml');
  writeFileSync(join(home, 'lab/bots/a.toml'), '# café', 'latin1');
  expect(workspace.current.save('bots/a.toml', 'mine', revision).status).toBe('conflict');
  expect(workspace.current.save('bots/a.toml', 'mine').status).toBe('saved');
});

test('unsaved text follows a workspace that has moved, whose old folder is not made anew', () => {
  const { workspace, home, drafts, edit } = setUp();
  const former = workspace.current.root;
  edit('bots/a.toml', '# unsaved');
  const before = drafts.list();
  renameSync(former, join(home, 'moved'));
  expect(() => workspace.current.save('bots/a.toml', 'x')).toThrow('is gone');
  expect(existsSync(former)).toBe(false);
  workspace.current = Workspace.open(join(home, 'moved'));
  drafts.inherit(former);
  expect(drafts.list()).toEqual(before);
});
