// Prints the session figures of docs/figures.md. `npx tsx scripts/session-checks.ts [PART] [REPEATS] [SIZE]`
// SIZE is the tournaments in a repeat, or the hands in a session of Gen 4's.
import { asPlayer, type Game, type Sweep, TUNED } from '../engine/config/experiment.ts';
import { usualGame } from '../engine/config/usual-game.ts';
import { rateOf } from '../engine/experiments/results/results.ts';
import { chairsAt } from '../engine/experiments/plan/sessions.ts';
import { Match } from '../engine/experiments/trials/match.ts';
import { handIn } from '../engine/experiments/trials/trial.ts';
import { playingWith } from '../engine/kinds/play-course.ts';
import { TableMemory } from '../engine/play/table-memory.ts';
import { buildBot } from '../engine/strategy/build-bot.ts';
import type { BotSpec } from '../engine/strategy/bot-spec.ts';
import { print } from '../src/cli/output.ts';
import {
  DIARY,
  learnerBot,
  testimonyAfter,
  withLearners,
  withUnseenChanged,
  witnessOf,
} from '../test-support/learners.ts';
import { toyBot, toyRegistry } from '../test-support/strategies.ts';
import { play, playerOf, registry, tableOf } from './bundled-games.ts';
import { biasOf, coverageOf, repeatsOf, shareOf } from './calibration-trials.ts';

const REPEATS = Number(process.argv[3] ?? 400);
const SIZE = process.argv.length > 4 ? Number(process.argv[4]) : undefined;
const SESSION_HANDS = 1000;

registry.register(toyRegistry().get('toy'));
withLearners(registry);

/** Against one bot in all the other seats. */
function contest(bot: BotSpec, challenger: BotSpec, opponent: BotSpec, game: Game): Sweep {
  const opponents = game.stacks.slice(1).map(() => asPlayer(opponent));
  const how = { kind: 'sweep', name: 'Check', mode: 'vs_baseline', confirm: false } as const;
  const points = { parameters: [], challengers: [asPlayer(challenger)] };
  return { ...how, ...points, game, bot, lineup: [TUNED, ...opponents] };
}

function reportUnseenCards(): void {
  const names = ['cash_gen4', 'nit', 'station', 'maniac', 'shifter', 'sticky_regular'];
  const game = { sessionHands: SESSION_HANDS, duplicate: false, luckCorrection: false };
  const match = new Match(tableOf(names, game), registry);
  const { learnings } = buildBot(playerOf('cash_gen4').bot, registry);
  // The diary has all that a hand shows a bot, so only the newest hand need be in it.
  const latest = { empty: DIARY.empty, observe: (_: unknown, hand: unknown) => [hand] };
  let memory = TableMemory.empty(names.map(() => witnessOf([...learnings, latest])));
  let changed = 0;
  for (let hand = 0; hand < SESSION_HANDS; hand++) {
    const [{ played }, chairs] = [handIn(match.play(hand).hands, 0), chairsAt(hand, names.length)];
    for (const position of chairs.keys()) {
      const [real, other] = [played, withUnseenChanged(played, position)].map((one) =>
        testimonyAfter(memory, one, chairs, position),
      );
      changed += Number(real !== other);
    }
    memory = memory.after(played, chairs);
  }
  print(`Memories changed by unseen cards: ${changed} of ${SESSION_HANDS * names.length}`);
}

function reportRecall(): void {
  const [cheat, caller] = [learnerBot('cheat'), playerOf('always_call').bot];
  const game = usualGame(2, { hands: 10_000, sessionHands: SESSION_HANDS, luckCorrection: false });
  const results = play(contest(cheat, learnerBot('cheat', {}, 'Twin'), caller, game)).results();
  for (const { name, rules, raw } of [results.players[0], ...results.points]) {
    const recalled = rules.find(({ rule }) => rule === 'recalled')?.count ?? 0;
    print(`${name} recalled ${recalled} deals of ${results.hands}, and won ${rateOf(raw)} bb/100`);
  }
}

function reportCoverage(what: string, sweep: Sweep): void {
  const runs = repeatsOf(sweep, REPEATS, playingWith(registry));
  const [players, points] = [runs.map((run) => run.players[0]), runs.map((run) => run.points[0])];
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rates = coverageOf(players.map((one) => [rateOf(one), one.ci95]));
  const raw = coverageOf(players.map((one) => [rateOf(one.raw), one.raw.ci95]));
  const deltas = coverageOf(points.map((one) => [one.delta, one.deltaCi95]));
  print(`${what}, ${runs[0].deals} observations, ${REPEATS} repeats`);
  print(`  Covered: rate ${percent(rates)}, raw rate ${percent(raw)}, delta ${percent(deltas)}`);
  print(`  Deltas marked fewChanges: ${percent(shareOf(points, (one) => one.fewChanges))}`);
  print(
    `  Corrected less raw rate: ${biasOf(players.map((one) => rateOf(one) - rateOf(one.raw)))}`,
  );
  print(
    `  Corrected less raw delta: ${biasOf(points.map((one) => one.delta - one.rawDelta.delta))}`,
  );
}

const moodyContest = (game: Game): Sweep =>
  contest(
    learnerBot('moody', { bluff: 0.2 }),
    // A short tournament seldom has a spot for the extra bluffs alone.
    learnerBot('moody', { bluff: 0.4, ...(game.tournament && { raise_above: 0.5 }) }, 'Moodier'),
    game.tournament
      ? learnerBot('moody', { call_above: 0.6, raise_above: 0.6 }, 'Rival')
      : toyBot({ call_above: 0.5 }),
    game,
  );

const SHALLOW = { stacks: [1000, 1000], sessionHands: SESSION_HANDS };
const tournament = { payouts: [100], levels: [{ smallBlind: 5, bigBlind: 10, hands: 10 }] };

const PARTS: Readonly<Record<string, () => void>> = {
  cards: reportUnseenCards,
  recall: reportRecall,
  cash: () => reportCoverage('Cash', moodyContest(usualGame(2, { ...SHALLOW, hands: 8000 }))),
  tournaments: () =>
    reportCoverage(
      'Tournaments',
      moodyContest(
        usualGame(2, { ...SHALLOW, stacks: [300, 300], tournament, hands: SIZE ?? 200 }),
      ),
    ),
  gen4() {
    const [gen4, gen3, nit] = ['cash_gen4', 'cash_gen3', 'nit'].map((name) => playerOf(name).bot);
    const sessionHands = SIZE ?? SESSION_HANDS;
    const game = usualGame(2, { hands: 5 * sessionHands, sessionHands, duplicate: false });
    reportCoverage('Gen 4', contest(gen4, gen3, nit, game));
  },
};

for (const [name, part] of Object.entries(PARTS)) if ((process.argv[2] ?? name) === name) part();
