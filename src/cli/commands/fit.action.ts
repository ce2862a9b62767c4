import { formatBot } from '../../../engine/config/write/write-config.ts';
import { visibleLine, visibleText } from '../../../engine/problems/visible-text.ts';
import { formatCounted } from '../../../engine/reports/numbers.ts';
import { FEWEST_CHANCES } from '../../../engine/study/fit/fit-bot.ts';
import { FitSample } from '../../../engine/study/fit/fit-sample.ts';
import { PlayerChoice } from '../../../engine/study/player-names.ts';
import { fitTable } from '../../../engine/study/tables.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { onFile } from '../../host/files/text-files.ts';
import { playFit } from '../../host/histories/play-fit.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import { attendUnkeptWork } from '../attended-work.ts';
import { type HistoryFlags, HistoryInput } from '../history-input.ts';
import { prepareOutputFile } from '../output-file.ts';
import { printJson, printParagraphs } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface FitFlags extends HistoryFlags, PluginOptions {
  readonly out: string;
  readonly player?: string;
  readonly hands: number;
  readonly seed: number;
  readonly workers?: number;
  readonly stackBb: number;
}

const LONGEST_NAME = 40;

export async function fit(paths: readonly string[], flags: FitFlags): Promise<void> {
  const { out, player, hands, seed } = flags;
  prepareOutputFile(out, '.toml');
  const { plugins } = await loadPlugins(flags.plugin ?? []);
  const input = new HistoryInput(paths, flags);
  const choice = new PlayerChoice(player);
  const sample = new FitSample(flags.stackBb);
  for (const hand of input.hands()) {
    if (hand.status !== 'unfinished') sample.add(hand, choice.in(hand.record));
  }
  choice.requireFound();

  const name =
    player === undefined
      ? 'Population'
      : `Like ${[...visibleLine(player)].slice(0, LONGEST_NAME).join('')}`.trim();
  const pool = threadPool(flags.workers, plugins);
  const result = await attendUnkeptWork(pool, (signal, bar) =>
    playFit(pool, sample, {
      name,
      seed,
      hands,
      signal,
      onProgress: (played) => bar.update({ hands: Math.min(played, hands), plannedHands: hands }),
    }),
  );
  if (!result) return;
  const source = `fitted to ${formatCounted(sample.hands, 'hand')}`;
  onFile(out, () =>
    replaceFile(out, visibleText(`# A style that was ${source}.\n${formatBot(result.bot)}`)),
  );

  const { recorded, fitted, checkingHands } = result;
  if (flags.json) {
    return printJson({
      botFile: out,
      player: player ?? null,
      hands: sample.hands,
      ...input.counts,
      recorded,
      fitted,
      checkingHands,
    });
  }
  const notes = [
    `Wrote ${out}, ${source}.`,
    `Its figures are from ${formatCounted(checkingHands, 'fresh hand')} at the recorded tables, against a bot fitted to the opponents.`,
    `Won at showdown is not fitted, nor is a statistic after the flop with fewer than ${FEWEST_CHANCES} chances.`,
    input.note,
  ];
  printParagraphs([fitTable(result), notes.filter(Boolean).join('\n')]);
}
