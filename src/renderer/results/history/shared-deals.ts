import { formatCount } from '../../../../engine/reports/numbers.ts';
import type { RunSnapshot } from '../../../ipc/features/runs.ts';

type Compared = Pick<RunSnapshot, 'kind' | 'game' | 'isAtOneTable' | 'results'>;

export interface DealSharing {
  readonly heading: string;
  readonly text: string;
}

const ADVICE = 'For a paired difference with its own interval, put both bots in one sweep.';

/** A deal's cards follow from the seed, its number and the size of the table, and nothing else. */
export function dealSharingOf(one: Compared, other: Compared): DealSharing {
  const [game, otherGame] = [one.game, other.game];
  const [own, others] = [one, other].map(
    ({ results }) => results.deals * (results.sessionHands ?? 1),
  );
  const deals = Math.min(own, others);
  const apart = [one, other].find(({ kind }) => kind === 'exploit' || kind === 'audit');
  if (apart && one.kind !== other.kind) {
    return {
      heading: 'Different questions',
      text: `One is an ${apart.kind}, so their rates cannot be compared.`,
    };
  }
  if (one.kind !== other.kind && [one, other].some(({ kind }) => kind === 'training')) {
    return {
      heading: 'Different questions',
      text: 'Only one is a training. To compare its bot with another, save it and put both in one sweep.',
    };
  }
  if (Boolean(game.tournament) !== Boolean(otherGame.tournament)) {
    return {
      heading: 'Different games',
      text: 'One plays tournaments and the other a cash game, so their rates cannot be compared.',
    };
  }
  if (one.kind !== other.kind && [one, other].some(({ isAtOneTable }) => !isAtOneTable)) {
    return {
      heading: 'Different tables',
      text: 'They are different kinds of run, and one is at several tables, so their rates cannot be compared.',
    };
  }
  if (game.seed !== otherGame.seed) {
    return {
      heading: 'Different deals',
      text: `Their seeds differ, so part of any gap between them is luck. ${ADVICE}`,
    };
  }
  if (game.stacks.length !== otherGame.stacks.length) {
    return {
      heading: 'Different tables',
      text: 'They have one seed but not the same number of seats, so their deals are neither the same nor independent.',
    };
  }
  if (deals === 0) {
    return { heading: 'No shared deals yet', text: 'They will see the same cards once both play.' };
  }
  const share = own === others ? 'all' : 'the first';
  const heading = `Same cards in ${share} ${formatCount(deals)} deals`;
  if (one.results.signature === other.results.signature) {
    return {
      heading,
      text: 'Every outcome is the same too, so one adds no evidence to the other.',
    };
  }
  return {
    heading,
    text: `They are not independent evidence. Each interval below is that run’s own. ${ADVICE}`,
  };
}
