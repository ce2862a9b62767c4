import { formatCount, formatCounted } from '../../../engine/reports/numbers.ts';
import { PlayerChoice, playerNamesOf } from '../../../engine/study/player-names.ts';
import { type PlayerSummary, PlayerTally } from '../../../engine/study/player-tally.ts';
import { playerTables, ROUGH_MARK } from '../../../engine/study/tables.ts';
import { type HistoryFlags, HistoryInput } from '../history-input.ts';
import { printJsonWithList, printParagraphs } from '../output.ts';

export interface StatsFlags extends HistoryFlags {
  readonly player?: string;
  readonly top?: number;
}

const USUAL_ROWS = 20;

const summaryOf = ([name, tally]: [string, PlayerTally]): PlayerSummary & { name: string } => ({
  name,
  ...tally.summary(),
});

export function stats(paths: readonly string[], flags: StatsFlags): void {
  const input = new HistoryInput(paths, flags);
  const choice = new PlayerChoice(flags.player);
  const tallies = new Map<string, PlayerTally>();
  const tallyOf = (name: string): PlayerTally => {
    const tally = tallies.get(name) ?? new PlayerTally();
    tallies.set(name, tally);
    return tally;
  };
  const counts = { hands: 0, tournamentHands: 0, unfinished: 0 };
  for (const hand of input.hands()) {
    if (hand.status === 'unfinished') {
      counts.unfinished++;
      continue;
    }
    const isWanted = choice.in(hand.record);
    if (!isWanted.includes(true)) continue;
    counts.hands++;
    if (hand.details?.tournament !== undefined || hand.record.setup.tournament)
      counts.tournamentHands++;
    const seated = playerNamesOf(hand.record).map((name, at) =>
      isWanted[at] ? tallyOf(name) : undefined,
    );
    PlayerTally.addRecorded(hand, seated);
  }
  choice.requireFound();

  const top = [...tallies]
    .sort(([, one], [, other]) => other.hands - one.hands)
    .slice(0, flags.top ?? (flags.json ? Infinity : USUAL_ROWS));
  // A site that hides names gives a new one to nearly every opponent.
  if (flags.json)
    return printJsonWithList({ ...counts, ...input.counts }, 'players', top, summaryOf);
  const players = top.map(summaryOf);
  const { hands, tournamentHands, unfinished } = counts;
  const shown =
    players.length < tallies.size
      ? ` These are the ${formatCount(players.length)} with the most hands; --top shows more.`
      : '';
  const notes = [
    `${formatCounted(hands, 'hand')} of ${formatCounted(tallies.size, 'player')}, with 95% intervals.${shown}`,
    players.some(({ fewLargePots }) => fewLargePots) &&
      `${ROUGH_MARK} Rests on a few large pots, so the true rate may well lie outside the interval.`,
    players.some(({ unknownResults }) => unknownResults > 0) &&
      'Showdowns that unseen cards decide are left out of the win rates and of won at showdown, which biases both.',
    tournamentHands > 0 &&
      `The win rates count tournament chips like money, in ${formatCounted(tournamentHands, 'hand')}.`,
    unfinished > 0 && `Not counted: ${formatCounted(unfinished, 'unfinished hand')}.`,
    input.note,
  ];
  printParagraphs([...playerTables(players), notes.filter(Boolean).join('\n')]);
}
