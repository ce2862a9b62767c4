import { defineStore } from 'pinia';
import { computed, shallowReactive } from 'vue';
import { call, CallError, listen } from '../ipc.ts';
import { askToChoose } from '../shell/questions.ts';

export interface OpenDocument {
  readonly path: string;
  readonly text: string;
  /** What the file held when it was last read or written. */
  readonly savedText: string;
  /** Of the file that `text` was edited from. A save replaces no other without asking. */
  readonly revision: string;
  readonly isDirty: boolean;
  /** Grows with each change of `text`. */
  readonly version: number;
  /** `changed`: another program wrote the file while there were unsaved changes here. */
  readonly disk: 'same' | 'changed' | 'missing';
}

type Content = Pick<OpenDocument, 'text' | 'revision'>;

/** Nothing if the file is gone or cannot be read. */
async function readIfThere(path: string): Promise<Content | undefined> {
  try {
    return await call('files.read', { path });
  } catch (error) {
    if (error instanceof CallError && error.failure.kind === 'input') return undefined;
    throw error;
  }
}

/** The TOML texts that any screen has open. The main process keeps a draft of each unsaved one. */
export const useDocuments = defineStore('documents', () => {
  const documents = shallowReactive(new Map<string, OpenDocument>());
  const unsaved = computed(() => [...documents.values()].filter(({ isDirty }) => isDirty));

  /** Reads and writes take turns, so that none acts on a revision that another has outdated. */
  let lastTurn: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = lastTurn.then(task);
    lastTurn = result.catch(() => undefined);
    return result;
  }

  function opened(path: string): OpenDocument {
    const document = documents.get(path);
    if (!document) throw new Error(`${path} is not open.`);
    return document;
  }

  function add(path: string, { text, revision }: Content): void {
    const clean = { isDirty: false, version: 0, disk: 'same' } as const;
    documents.set(path, { path, text, savedText: text, revision, ...clean });
  }

  function update(path: string, changes: Partial<OpenDocument>): void {
    const before = documents.get(path);
    if (!before) return;
    const after = { ...before, ...changes };
    const { text, revision } = after;
    const isDirty = text !== after.savedText;
    documents.set(path, { ...after, isDirty, version: before.version + +(text !== before.text) });
    if (isDirty) void call('drafts.keep', { path, text, revision });
    else if (before.isDirty) void call('drafts.drop', { path });
  }

  async function followDisk(path: string): Promise<void> {
    const file = await readIfThere(path);
    const document = documents.get(path);
    if (!document) return;
    if (!file) return update(path, { disk: 'missing' });
    const isAtOdds = file.revision !== document.revision && file.text !== document.text;
    if (document.isDirty && isAtOdds)
      return update(path, { savedText: file.text, disk: 'changed' });
    const text = document.isDirty ? document.text : file.text;
    update(path, { text, savedText: file.text, revision: file.revision, disk: 'same' });
  }

  const restoring = inTurn(async () => {
    for (const { path, text, revision } of await call('drafts.list')) {
      add(path, { text: (await readIfThere(path))?.text ?? '', revision });
      update(path, { text });
      if (!opened(path).isDirty) await call('drafts.drop', { path });
      await followDisk(path);
    }
  });

  /** Reads the file, unless it has unsaved changes. From then on `get` follows it. */
  function open(path: string): Promise<OpenDocument> {
    return inTurn(async () => {
      if (documents.has(path)) await followDisk(path);
      else add(path, await call('files.read', { path }));
      return opened(path);
    });
  }

  function edit(path: string, text: string): void {
    if (text !== opened(path).text) update(path, { text });
    const { isDirty, disk } = opened(path);
    if (!isDirty && disk === 'changed') void inTurn(() => followDisk(path));
  }

  function write(path: string, mayOverwrite: boolean): Promise<boolean> {
    return inTurn(async () => {
      const { text, revision, isDirty, disk } = opened(path);
      if (!isDirty && disk !== 'missing') return true;
      const request = mayOverwrite ? { path, text } : { path, text, revision };
      const outcome = await call('files.save', request);
      if (outcome.status === 'conflict') await followDisk(path);
      else update(path, { savedText: text, revision: outcome.revision, disk: 'same' });
      return outcome.status === 'saved';
    });
  }

  /** False if another program has changed the file, and the user would rather not overwrite it. */
  async function save(path: string): Promise<boolean> {
    if (await write(path, false)) return true;
    const choice = await askToChoose({
      title: `Overwrite ${path}?`,
      description: 'Another program has changed this file since you began to edit it.',
      choices: ['Overwrite'],
    });
    return choice !== undefined && write(path, true);
  }

  /** The new file takes the unsaved changes with it. Nothing if the user declines. */
  async function saveAs(path: string): Promise<string | undefined> {
    const to = await call('files.saveAs', { path, text: opened(path).text });
    if (to === null) return undefined;
    await revert(path);
    return to;
  }

  async function saveAll(): Promise<boolean> {
    for (const { path } of unsaved.value) if (!(await save(path))) return false;
    return true;
  }

  /** Drops the unsaved changes without asking, and takes what is on disk. */
  function revert(path: string): Promise<void> {
    update(path, { text: opened(path).savedText });
    return inTurn(() => followDisk(path));
  }

  /** Asks whether to save or drop any unsaved changes. False if the user keeps them unsaved. */
  async function settle(path: string): Promise<boolean> {
    if (!documents.get(path)?.isDirty) return true;
    const choice = await askToChoose({
      title: `Save the changes to ${path}?`,
      description: 'They are lost if you don’t.',
      choices: ['Don’t save', 'Save'],
    });
    if (choice === 'Don’t save') await revert(path);
    return choice === 'Save' ? save(path) : choice !== undefined;
  }

  listen('workspace.changed', ({ paths }) => {
    for (const path of paths) if (documents.has(path)) void inTurn(() => followDisk(path));
  });

  listen('files.renamed', ({ from, to }) => {
    const document = documents.get(from);
    if (!document || from === to) return;
    documents.set(to, { ...document, path: to });
    documents.delete(from);
  });

  listen('drafts.changed', ({ path, text, revision }) => {
    update(path, { text, revision });
    void inTurn(() => followDisk(path));
  });

  return {
    /** Reactive. A document is replaced on each change, never changed in place. */
    get: (path: string): OpenDocument | undefined => documents.get(path),
    unsaved,
    /** Resolves once the drafts from before a reload or a crash are among `unsaved`. */
    whenRestored: (): Promise<void> => restoring,
    open,
    edit,
    save,
    saveAs,
    saveAll,
    revert,
    settle,
  };
});
