import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { checkConfig } from '../load-config.ts';
import { watchWorkspace } from './workspace-watch.ts';
import { Workspace } from './workspace.ts';

function setUp() {
  const home = scratchFolder({
    'lab/bots/a.toml': 'a',
    'lab/bots/b.toml': 'b',
    'lab2/c.toml': 'c',
  });
  return { home, workspace: Workspace.open(join(home, 'lab')) };
}

describe('opening', () => {
  test('an empty folder gets the examples, and any other is left alone', () => {
    const paths = (workspace) => workspace.list().map(({ path }) => path);
    expect(paths(Workspace.open(scratchFolder()))).toContain('sweeps/example.toml');
    expect(paths(setUp().workspace)).toEqual(['bots/a.toml', 'bots/b.toml']);
  });

  test('adding the examples keeps an edited one', () => {
    const workspace = Workspace.open(scratchFolder({ 'sweeps/example.toml': 'mine' }));
    workspace.addExamples();
    expect(workspace.read('sweeps/example.toml').text).toBe('mine');
    expect(workspace.read('bots/always_call.toml').text).toContain('strategies');
  });
});

describe('files', () => {
  test.each(['bot', 'simulation', 'sweep'])('a new %s is valid', (kind) => {
    const { workspace } = setUp();
    const file = join(workspace.root, workspace.create(kind, "Ann's first.toml"));
    expect(file).toMatch(/Ann's first\.toml$/);
    expect(checkConfig(file, bundledRegistry())).toMatchObject({ kind, diagnostics: [] });
  });

  test.each([
    ['# Mine.\nname = "Old" # for now\n', '# Mine.\nname = "copy" # for now\n'],
    ['[[players]]\nname = "Old"\n', '[[players]]\nname = "Old"\n'],
    ['name = "Old', 'name = "Old'],
  ])('a duplicate of %j is %j', (text, copied) => {
    const { workspace } = setUp();
    const path = workspace.duplicate(workspace.create('bot', 'original', text), 'copy');
    expect(workspace.read(path).text).toBe(copied);
  });

  test('nothing replaces an existing file', () => {
    const { workspace } = setUp();
    expect(() => workspace.create('bot', 'b')).toThrow('bots/b.toml exists already');
    expect(() => workspace.duplicate('bots/a.toml', 'b')).toThrow('exists already');
    expect(() => workspace.rename('bots/a.toml', 'b')).toThrow('exists already');
    expect(workspace.read('bots/b.toml').text).toBe('b');
  });

  test.each(['', ' ', '../up', 'a/b', 'a\\b', '.hidden', 'nul', 'a\n?', 'é'.repeat(120)])(
    'the name %j is refused',
    (name) => expect(() => setUp().workspace.create('bot', name)).toThrow(/name/),
  );

  test('a save does not overwrite what another program wrote since', () => {
    const { workspace } = setUp();
    const first = workspace.save('bots/a.toml', 'mine', workspace.read('bots/a.toml').revision);
    expect(first).toEqual({ status: 'saved', revision: workspace.read('bots/a.toml').revision });
    writeFileSync(join(workspace.root, 'bots/a.toml'), 'theirs');
    expect(workspace.save('bots/a.toml', 'more', first.revision)).toEqual({ status: 'conflict' });
    expect(workspace.read('bots/a.toml').text).toBe('theirs');
    expect(readdirSync(join(workspace.root, 'bots'))).toEqual(['a.toml', 'b.toml']);
  });

  test.each(['.', 'bots', 'runs', 'notes.txt'])('%s cannot be thrown away', (path) => {
    expect(() => setUp().workspace.resolveEntry(path)).toThrow('not a bot');
  });
});

describe('paths outside', () => {
  test('are refused however they are reached', () => {
    const { home, workspace } = setUp();
    symlinkSync(join(home, 'lab2'), join(home, 'lab/linked'));
    symlinkSync(join(home, 'lab2/c.toml'), join(home, 'lab/bots/link.toml'));
    const paths = [
      '../lab2/c.toml',
      join(home, 'lab2/c.toml'),
      'bots/link.toml',
      'linked/x/y.toml',
    ];
    for (const path of paths) {
      expect(() => workspace.read(path)).toThrow('outside the workspace');
      expect(() => workspace.save(path, 'x')).toThrow('outside the workspace');
    }
    expect(readFileSync(join(home, 'lab2/c.toml'), 'utf8')).toBe('c');
  });

  test('are not created through a link to nowhere', () => {
    const { home, workspace } = setUp();
    symlinkSync(join(home, 'absent.toml'), join(home, 'lab/bots/link.toml'));
    expect(() => workspace.save('bots/link.toml', 'x')).toThrow('no such file');
    expect(existsSync(join(home, 'absent.toml'))).toBe(false);
  });

  test('are allowed once picked, but their neighbours are not', () => {
    const { home, workspace } = setUp();
    workspace.access.grant(join(home, 'lab2/c.toml'));
    expect(workspace.read(join(home, 'lab2/c.toml')).text).toBe('c');
    expect(() => workspace.save(join(home, 'lab2/d.toml'), 'x')).toThrow('outside');
  });
});

test('the watcher reports changed configs, also in a folder made later', async () => {
  const { workspace } = setUp();
  const changed = [];
  const watch = watchWorkspace(workspace, (paths) => changed.push(...paths), expect.unreachable);
  onTestFinished(() => watch.close());
  await watch.ready;
  expect(() => workspace.save('notes.txt', 'x')).toThrow('only files that end in .toml');
  writeFileSync(join(workspace.root, 'notes.txt'), 'not a config');
  workspace.save('bots/a.toml', 'changed');
  workspace.create('sweep', 'new');
  const expected = expect.arrayContaining(['bots/a.toml', 'sweeps/new.toml']);
  await vi.waitFor(() => expect(changed).toEqual(expected), 30_000);
  expect(changed).not.toContain('notes.txt');
});
