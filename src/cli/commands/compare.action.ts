import { learnerAmong } from '../../../engine/config/sessions.ts';
import { quoted } from '../../../engine/config/wording.ts';
import { handNumberOf } from '../../../engine/formats/histories/history-reader.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatCount, formatCounted, formatShare } from '../../../engine/reports/numbers.ts';
import { CardCoverage } from '../../../engine/study/card-coverage.ts';
import { compareHand } from '../../../engine/study/compare-hand.ts';
import {
  COMPARISON_SPLITS,
  type ComparisonRow,
  ComparisonTally,
} from '../../../engine/study/comparison-tally.ts';
import { PlayerChoice } from '../../../engine/study/player-names.ts';
import { comparisonTable } from '../../../engine/study/tables.ts';
import { loadBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { buildByFlags } from '../consent.ts';
import { type HistoryFlags, HistoryInput } from '../history-input.ts';
import { printJson, printParagraphs, tell } from '../output.ts';
import type { ConsentFlags } from '../play-flags.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface CompareFlags extends HistoryFlags, PluginOptions, ConsentFlags {
  readonly player?: string;
  readonly stackBb: number;
}

interface HandPlace {
  readonly id: string;
  readonly file: string;
  readonly line: number;
}

const EXAMPLES_PER_ROW = 10;
const MOST_ROWS = 12;

export async function compare(
  reference: string,
  paths: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  const { registry } = await loadPlugins(flags.plugin ?? []);
  const spec = loadBot(reference, '.', registry);
  const bot = buildByFlags(spec, registry, flags);
  if (learnerAmong([spec], registry.describe())) {
    tell(`${quoted(spec.name)} learns, and is asked here as if it had just sat down.`);
  }
  const input = new HistoryInput(paths, flags);
  const choice = new PlayerChoice(flags.player);
  const coverage = new CardCoverage();
  const tally = new ComparisonTally<HandPlace>(EXAMPLES_PER_ROW);
  for (const hand of input.hands()) {
    const { record, file, source } = hand;
    const wanted = choice.in(record);
    const isWanted = (position: number): boolean => wanted[position];
    coverage.add(record, isWanted, hand.details?.hero);
    tally.add(
      { id: handNumberOf(hand), file, line: source.line },
      compareHand(bot, record, isWanted, flags.stackBb),
    );
  }
  choice.requireFound();

  const { rows, ...total } = tally.result();
  const { unseenDecisions, biasedDecisions } = coverage.result();
  const who = flags.player ?? 'the recorded players';
  if (total.decisions === 0) {
    throw new InputError(
      `there is nothing to compare: no hand shows the cards behind a decision of ${who}`,
    );
  }
  if (flags.json) {
    const splits = Object.fromEntries(
      COMPARISON_SPLITS.map((split) => [split, rows[split].map(asJson)]),
    );
    const player = flags.player ?? null;
    return printJson({
      bot: spec.name,
      player,
      ...total,
      unseenDecisions,
      biasedDecisions,
      ...input.counts,
      rows: splits,
    });
  }
  const agreement = formatShare(total.agreement, total.agreementCi95);
  const notes = [
    `${spec.name} agrees with ${who} in ${agreement} of ${formatCounted(total.decisions, 'decision')}.`,
    `With its mixing, it would agree with itself in ${(100 * (total.selfAgreement ?? 0)).toFixed(1)}%. Sizes are not compared.`,
    unseenDecisions > 0 &&
      `Not compared, since the cards are unknown: ${formatCounted(unseenDecisions, 'decision')}.`,
    biasedDecisions > 0 &&
      `Warning: ${formatCount(biasedDecisions)} of the decisions are from hands seen only at a showdown or by choice. That is a biased sample, with hardly a fold in it.`,
    input.note,
  ];
  printParagraphs([
    ...COMPARISON_SPLITS.map((split) =>
      comparisonTable(split, rows[split].slice(0, MOST_ROWS), ({ id }) => `hand ${id}`),
    ),
    notes.filter(Boolean).join('\n'),
  ]);
}

function asJson({ examples, ...row }: ComparisonRow<HandPlace>): object {
  const listed = examples.map(({ hand, decision }) => {
    const { actionIndex, street, positionName: position, played, rule, agreement } = decision;
    return { ...hand, action: actionIndex + 1, street, position, played, rule, agreement };
  });
  return { ...row, examples: listed };
}
