import { ref } from 'vue';
import { counted } from '../../../engine/config/wording.ts';
import { call } from '../ipc.ts';
import type { ChoiceQuestion } from '../shell/questions.ts';
import { useWorkspace } from './workspace-store.ts';

const MOST_NAMED = 8;
const LEAVE = { '': 'Leave them broken' };

type ReferrersChoice = ChoiceQuestion['alongside'];

async function choiceFor(
  path: string,
  optionsFor: (referrers: readonly string[]) => Record<string, string>,
): Promise<ReferrersChoice> {
  const referrers = await call('files.referrers', { path });
  if (referrers.length === 0) return undefined;
  const unnamed = referrers.length - MOST_NAMED;
  const options = optionsFor(referrers);
  return {
    label: `${counted(referrers.length, 'file refers', 'files refer')} to it`,
    help: referrers.slice(0, MOST_NAMED).join(', ') + (unnamed > 0 ? ` and ${unnamed} more` : ''),
    options,
    chosen: ref(Object.keys(options)[0]),
  };
}

/** Whether the files that refer to a bot follow its new name. Nothing if none does. */
export function renameChoice(path: string): Promise<ReferrersChoice> {
  return choiceFor(path, () => ({ follow: 'Update them', ...LEAVE }));
}

/** Which bot takes the place of one that is removed. None does unasked: it would change results. */
export async function replacementChoice(path: string): Promise<ReferrersChoice> {
  const bots = useWorkspace().files.filter(({ kind }) => kind === 'bot');
  if (!bots.some((bot) => bot.path === path)) return undefined;
  const bundled = await call('designer.bundledBots');
  return choiceFor(path, (referrers) => {
    const others = bots.filter((bot) => bot.path !== path && !referrers.includes(bot.path));
    return {
      ...LEAVE,
      ...Object.fromEntries(others.map((bot) => [bot.path, `Use ${bot.path}`])),
      ...Object.fromEntries(bundled.map((name) => [name, `Use the bundled ${name}`])),
    };
  });
}
