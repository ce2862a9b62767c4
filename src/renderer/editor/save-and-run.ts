import { useRuns } from '../results/runs-store.ts';
import { askToChoose } from '../shell/questions.ts';
import { useDocuments } from './documents-store.ts';

export function unsavedBots(): string[] {
  return useDocuments()
    .unsaved.map(({ path }) => path)
    .filter((path) => path.startsWith('bots/'));
}

const starting = new Set<string>();

/** Asking again before the run has started, as a double click does, is the same request. */
export async function saveAndRun(path: string): Promise<void> {
  if (starting.has(path)) return;
  starting.add(path);
  try {
    if (await saveForRun(path)) await useRuns().start(path);
  } finally {
    starting.delete(path);
  }
}

/** A run reads its files from the disk, so what is unsaved would silently be left out of it. */
async function saveForRun(path: string): Promise<boolean> {
  const documents = useDocuments();
  if (!(await documents.save(path))) return false;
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
