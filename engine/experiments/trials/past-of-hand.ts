import type { MatchSpec } from '../../config/experiment.ts';
import type { Past } from '../../grid/past.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import { chairsAt, sessionPlaceOf } from '../plan/sessions.ts';
import { Match } from './match.ts';
import { type HandAddress, handIn, type Trial } from './trial.ts';

/** Plays a hand's session again up to it; with a point's key, as that point played it. */
export function pastOfHand(
  experiment: MatchSpec,
  { tournament, hand, subject }: HandAddress & { readonly subject?: string },
  registry: StrategyRegistry,
  onAsked?: () => void,
): Past {
  const match = new Match(experiment, registry, onAsked);
  const { game, rotations, standIns } = match.plan;
  const standIn = standIns.find(({ key }) => key === subject);
  const watch = (trial: number): Pick<Trial, 'seated' | 'hands'> =>
    match.watch(trial, 0, standIn, () => undefined);
  const pastOf = (seated: Trial['seated'], hands: Past['hands']): Past => ({
    bots: seated.map(({ bot, name }) => buildBot({ ...bot, name }, registry, onAsked)),
    hands: hands.slice(0, -1),
    players: hands[hands.length - 1].players,
    sessionHands: game.sessionHands,
  });

  if (tournament !== undefined) {
    const { seated, hands } = watch(tournament - 1);
    const all = Array.from({ length: hand }, (_, at) => handIn(hands, at));
    return pastOf(
      seated,
      all.map(({ played, seats }) => ({ played, players: seats })),
    );
  }
  const earlier = sessionPlaceOf(match.plan, hand - 1).hand;
  const trials = Array.from({ length: earlier + 1 }, (_, at) =>
    watch(hand - 1 - (earlier - at) * rotations),
  );
  const hands = trials.map((trial, at) => ({
    played: handIn(trial.hands, 0).played,
    players: chairsAt(at, game.stacks.length),
  }));
  return pastOf(trials[0].seated, hands);
}
