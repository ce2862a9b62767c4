import { call } from '../ipc.ts';
import { useRuns } from '../results/runs-store.ts';
import { askToChoose } from '../shell/questions.ts';
import { useDocuments } from './documents-store.ts';
import { describeCopies } from './edited-copies.ts';

/** Panels too, since they say who plays. */
export function unsavedBots(): string[] {
  return useDocuments()
    .unsaved.map(({ path }) => path)
    .filter((path) => /^(bots|panels)\//.test(path));
}

const starting = new Set<string>();

/** Asking again before the run has started, as a double click does, is the same request. */
export async function saveAndRun(path: string): Promise<void> {
  if (starting.has(path)) return;
  starting.add(path);
  try {
    if ((await saveForRun(path)) && (await chooseCopies(path))) await useRuns().start(path);
  } finally {
    starting.delete(path);
  }
}

/** A run reads its files from the disk, so what is unsaved would silently be left out of it. */
export async function saveForRun(path?: string): Promise<boolean> {
  const documents = useDocuments();
  if (path !== undefined && !(await documents.save(path))) return false;
  const others = unsavedBots();
  if (others.length === 0) return true;
  const choice = await askToChoose({
    title: 'Save the changed bots first?',
    description: `A run plays bots as they are saved. Unsaved: ${others.join(', ')}.`,
    choices: ['Run without them', 'Save and run'],
  });
  if (choice !== 'Save and run') return choice !== undefined;
  for (const other of others) if (!(await documents.save(other))) return false;
  return true;
}

const PLAY_BUNDLED = 'Play the bundled';
/** Questions that were answered for the bundled bots, and are not asked again in this sitting. */
const settled = new Set<string>();

async function chooseCopies(path: string): Promise<boolean> {
  const documents = useDocuments();
  const { text } = await documents.open(path);
  const { names, mended } = await call('files.editedCopies', { path, text });
  const question = JSON.stringify([path, names]);
  if (names.length === 0 || settled.has(question)) return true;
  const { warning, action } = describeCopies(names);
  const choices = [PLAY_BUNDLED, action];
  const choice = await askToChoose({ title: 'Which should play?', description: warning, choices });
  if (choice === PLAY_BUNDLED) settled.add(question);
  if (choice !== action) return choice !== undefined;
  documents.edit(path, mended);
  return documents.save(path);
}
