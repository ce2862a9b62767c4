import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { parseTypedNumber } from '../../../engine/math/typed-numbers.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import type { ExportFormat } from '../../ipc/export-formats.ts';
import type { RunSnapshot, RunSummary } from '../../ipc/features/runs.ts';
import { call } from '../ipc.ts';
import { useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import { askForText } from '../shell/questions.ts';
import { showToast } from '../shell/toasts.ts';
import { useRuns } from './runs-store.ts';

/** `table` counts from 0, and `game` is that table's. */
export type RunAtTable = RunSnapshot & { readonly table?: number };

/** `path` is null if the user declined to save. */
export function announceSaved(path: string | null): void {
  if (path === null) return;
  showToast({
    message: `Saved ${path}`,
    action: { label: 'Show', run: () => call('files.reveal', { path }) },
  });
}

export async function exportReport({ path }: RunSummary, format?: ExportFormat): Promise<void> {
  announceSaved(await call('runs.export', { path, format }));
}

export async function extendRun({
  path,
  length: { plannedHands },
  units,
}: RunSummary): Promise<void> {
  await askForText({
    title: 'Extend this run',
    description: `It has ${formatCount(plannedHands)} ${units.trials}. What has been played is kept, and the rest is added. Its intervals then widen, to allow for this look at the results.`,
    label: `${units.trialsHeading} in all`,
    initial: formatCount(2 * plannedHands),
    action: 'Extend',
    async submit(text) {
      const hands = parseTypedNumber(text, 'whole');
      if (hands < 1) throw new InputError('Give a whole number above zero.');
      await call('runs.resume', { path, hands });
    },
  });
}

export async function saveAsBot(
  run: RunSummary,
  point: { key: string; name: string },
  botName: string,
  how: 'tuned' | 'trained' = 'tuned',
): Promise<void> {
  const words = botName.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const path = await askForText({
    title: 'Save as a bot',
    description:
      how === 'tuned'
        ? `${point.name}, with every other setting as it was in this run.`
        : `${point.name}, with a copy of its data file.`,
    label: 'Name',
    initial: [...words, how].join('_'),
    action: 'Save',
    submit: (name) => call('runs.saveBot', { path: run.path, point: point.key, name }),
  });
  if (path === undefined) return;
  showToast({
    message: `Saved ${path}`,
    action: { label: 'Open', run: () => useNavigation().openFile({ kind: 'bot', path }) },
  });
}

/** `subject` is the key of the player or point through whose eyes they are seen. */
export function replayHands(
  { path, table, kind }: RunSnapshot & { readonly table?: number },
  subject: string,
  hands: readonly HandAddress[],
): void {
  const addresses = hands.map(({ tournament, hand }) => ({ tournament, hand }));
  const isUnlisted = kind === 'exploit';
  useNavigation().go('hands', { run: path, table, subject, hands: addresses, isUnlisted });
}

export function useRunHistoryCommands(): void {
  useCommand('run.history', () => useNavigation().go('results', {}));
  useCommand('run.open', () => useRuns().pick());
}

/** `path` is null if the user declined to start it. */
export function showRun(path: string | null): void {
  if (path !== null) useNavigation().go('results', { path });
}

/** Against the unchanged bot, over the bundled panel. */
export async function putThroughGauntlet({ path }: RunSummary, point: string): Promise<void> {
  showRun(await call('evaluate.point', { path, point }));
}
