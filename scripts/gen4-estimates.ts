// How far Gen 4's estimates are from an opponent's true frequencies, as a heads-up session goes on.
// Usage: npx tsx scripts/gen4-estimates.ts
import {
  BLANK,
  chancesIn,
  type Dossier,
  type Dossiers,
  dossiersAfter,
} from '../engine/bots/gen4/dossier.ts';
import { LEARNING_PARAMETERS } from '../engine/bots/gen4/parameters.ts';
import { Profile } from '../engine/bots/gen4/profile.ts';
import { SITUATION_COUNT } from '../engine/bots/gen4/situations.ts';
import { sum } from '../engine/math/sum.ts';
import { dealCards } from '../engine/play/deal.ts';
import { playHand } from '../engine/play/play-hand.ts';
import { buildBot } from '../engine/strategy/build-bot.ts';
import { defaultsOf, type ValuesOf } from '../engine/strategy/parameters.ts';
import { lineOf } from '../engine/table/hand-record.ts';
import { setUpHand } from '../engine/table/hand-setup.ts';
import { playerOf, registry } from './bundled-games.ts';

const [SEED, SESSIONS, TRUTH_HANDS] = [4001, 10, 50_000];
const CHECKPOINTS = [0, 30, 100, 300, 1000, 3000];
const SETUP = setUpHand([10_000, 10_000], { smallBlind: 50, bigBlind: 100 });
const VALUES = defaultsOf(LEARNING_PARAMETERS) as ValuesOf<typeof LEARNING_PARAMETERS>;
const SITUATIONS = [...Array(SITUATION_COUNT).keys()];

/**
 * The opponent's dossier before each hand, without forgetting. It plays a bot that does not adapt,
 * since its frequencies depend on whom it plays, and would otherwise have no one true value.
 */
function* dossiersOf(opponent: string, seed: number): Generator<Dossier, never> {
  const bots = ['sticky_regular', opponent].map((name) => buildBot(playerOf(name).bot, registry));
  let dossiers: Dossiers = {};
  for (let index = 0; ; index++) {
    yield dossiers.heads_up?.[1] ?? BLANK;
    const players = index % 2 === 0 ? [0, 1] : [1, 0];
    const position = players.indexOf(0);
    const deal = dealCards(seed, index, 2);
    const { table, winnings } = playHand(
      SETUP,
      deal,
      players.map((one) => bots[one]),
    );
    const seen = {
      ...lineOf(table),
      players,
      winnings,
      shown: [],
      position,
      hole: deal.holes[position],
    };
    dossiers = dossiersAfter(dossiers, seen, 1);
  }
}

function profilesAfter(hands: readonly number[], opponent: string, seed: number): Profile[] {
  const profiles: Profile[] = [];
  for (const dossier of dossiersOf(opponent, seed)) {
    if (hands.includes(dossier.hands)) profiles.push(new Profile(dossier, 'heads_up', VALUES));
    if (profiles.length === hands.length) break;
  }
  return profiles;
}

/** In percentage points: the mean over folding and raising, by how often each situation comes up. */
function errorOf(estimate: Profile, truth: Profile): number {
  const weights = SITUATIONS.map((one) => chancesIn(truth.dossier, one));
  const errors = SITUATIONS.map((one) => {
    const [guess, real] = [estimate.answersIn(one), truth.answersIn(one)];
    return (
      (weights[one] * (Math.abs(guess.fold - real.fold) + Math.abs(guess.raise - real.raise))) / 2
    );
  });
  return (100 * sum(errors)) / sum(weights);
}

console.log(
  `| Hands seen | ${CHECKPOINTS.join(' | ')} |\n| --- |${' --: |'.repeat(CHECKPOINTS.length)}`,
);
for (const opponent of ['nit', 'station', 'maniac']) {
  const [truth] = profilesAfter([TRUTH_HANDS], opponent, SEED);
  const sessions = Array.from({ length: SESSIONS }, (_, at) =>
    profilesAfter(CHECKPOINTS, opponent, SEED + 1 + at),
  );
  const errors = CHECKPOINTS.map(
    (_, at) => sum(sessions.map((one) => errorOf(one[at], truth))) / SESSIONS,
  );
  console.log(`| ${opponent} | ${errors.map((error) => error.toFixed(1)).join(' | ')} |`);
}
