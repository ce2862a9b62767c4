import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { fileError } from '../../host/files/text-files.ts';
import type { Draft } from '../../ipc/features/drafts.ts';
import type { Services } from '../services.ts';
import { DISCARD, SAVE } from '../shell/save-as.ts';

type Needs = Pick<Services, 'desktop' | 'workspace' | 'drafts' | 'notices' | 'runs' | 'play'>;

/** Whether all were saved. The main process does it, so it works while the page hangs too. */
function saveAll(unsaved: readonly Draft[], { workspace, drafts, notices }: Needs): boolean {
  try {
    for (const { path, text, revision } of unsaved) {
      if (workspace.current.save(path, text, revision).status === 'conflict') {
        throw fileError(path, 'another program has changed it; choose a version in the editor');
      }
      drafts.drop(path);
    }
    return true;
  } catch (error) {
    notices.add(`Not everything was saved. ${messageOf(error)}.`);
    return false;
  }
}

/** Asks about what is unsaved or being played. Nothing is dropped unless the answer is true. */
export async function leaveWorkspace(
  needs: Needs,
  action: string,
  unsaved = needs.drafts.list(),
): Promise<boolean> {
  const { desktop, drafts, runs, play } = needs;
  if (unsaved.length > 0) {
    const choice = await desktop.choose({
      message: 'Save your changes first?',
      detail: `They are lost if you don’t.\n\n${unsaved.map(({ path }) => path).join('\n')}`,
      choices: [SAVE, DISCARD],
    });
    if (choice === undefined || (choice === SAVE && !saveAll(unsaved, needs))) return false;
  }
  if (!(await play.mayEnd())) return false;
  if (!(await runs.stopAllWithConsent(action))) return false;
  for (const { path } of unsaved) drafts.drop(path);
  play.sitting = undefined;
  return true;
}
