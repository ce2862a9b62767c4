import { ref } from 'vue';
import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import { parseRequest } from '../../../engine/grid/protocol/request.ts';
import { expectationMetBy } from '../../../engine/grid/spot-tests/expectation.ts';
import type { Policy } from '../../../engine/strategy/policy.ts';
import type { BotSource } from '../../ipc/features/ranges.ts';
import { call } from '../ipc.ts';
import { useNavigation } from '../shell/navigation.ts';
import { askForText } from '../shell/questions.ts';
import { showToast } from '../shell/toasts.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';

interface SeenDecision {
  readonly request: GridRequest;
  /** Such as `AhKd`. */
  readonly holding: string;
  readonly policy: Policy;
  /** Who made it, if that is known. */
  readonly source?: BotSource;
  readonly name?: string;
}

const letters = (name = ''): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Asks what must hold at a decision and for which bot, and adds that to the bot's tests. */
export async function saveAsTest({
  request,
  holding,
  policy,
  source,
  name,
}: SeenDecision): Promise<void> {
  const navigation = useNavigation();
  const bots = useWorkspace().files.filter(({ kind }) => kind === 'bot');
  const options = Object.fromEntries(bots.map((bot) => [bot.path, bot.name]));
  // A run keeps its own copy of a bot, and the one to test is the file that is still being edited.
  let usual =
    (bots.find((bot) => letters(bot.name) === letters(name)) ?? bots.at(0))?.path ?? 'cash_gen3';
  if (source && 'bundled' in source) usual = source.bundled;
  if (source && 'path' in source) usual = source.path;
  options[usual] ??= source && 'path' in source ? usual : `${usual} (bundled)`;
  const chosen = ref(usual);

  const path = await askForText({
    title: 'Save as a test',
    description: 'The editor then checks this decision whenever the bot is changed.',
    label: `With ${holding} here, the bot`,
    initial: expectationMetBy(policy, parseRequest(request).hand),
    action: 'Save',
    alongside: {
      label: 'Bot',
      help: 'The test joins this bot’s others, under Tests.',
      options,
      chosen,
    },
    submit: (expect) => call('editor.addTest', { bot: chosen.value, request, holding, expect }),
  });
  if (path === undefined) return;
  const run = (): void => navigation.go('editor', { path });
  showToast({ message: `The test is in ${path}.`, action: { label: 'Open', run } });
}
