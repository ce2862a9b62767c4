/**
 * An audit asks which of a bot's rules lose most against a perfect opponent. It draws heads-up turn
 * and river spots from the bot's own play, solves each with the bot's reach as the ranges, and charges
 * every decision on that street with what it gives up to the best action.
 */

import { asPlayer } from '../../config/experiment.ts';
import { fittingName } from '../../config/read/distinct-name.ts';
import { usualGame } from '../../config/usual-game.ts';
import { formatBot } from '../../config/write/write-config.ts';
import { courseOfOne } from '../../experiments/course/course.ts';
import { checkWholeNumber } from '../../problems/whole-number.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { requireKnownPolicy } from '../../strategy/external-program.ts';
import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import { BOUNDS, STAKES } from '../exploit/settings.ts';
import type { Kind } from '../kind.ts';
import { AuditStage } from './audit-stage.ts';
import type { Audit, AuditResults } from './experiment.ts';
import { type AuditSettings, HANDS_PER_SPOT, MOST_SPOTS } from './settings.ts';

export const AUDIT: Kind<Audit, Audit, AuditResults> = {
  course(audit) {
    const stage = new AuditStage(audit);
    return courseOfOne(stage, () => stage.results());
  },
  players: ({ bot }) => [asPlayer(bot)],
  configFiles: ({ bot }) => [{ path: 'bot.toml', text: formatBot(bot) }],
  whyFixedLength: 'an audit cannot be extended; start one with more spots',
};

/** Throws an InputError if a setting is out of bounds, or the bot's policy cannot be known. */
export function auditOf(bot: BotSpec, settings: AuditSettings): Audit {
  const { spots, hands = spots * HANDS_PER_SPOT, seats, stackBb, seed } = settings;
  checkWholeNumber('spots', spots, 1, MOST_SPOTS);
  checkWholeNumber('hands', hands, ...BOUNDS.hands);
  checkWholeNumber('seats', seats, MIN_SEATS, MAX_SEATS);
  checkWholeNumber('stackBb', stackBb, ...BOUNDS.stackBb);
  checkWholeNumber('seed', seed, ...BOUNDS.seed);
  requireKnownPolicy(bot);
  const stacks = Array<number>(seats).fill(stackBb * STAKES.bigBlind);
  const plain = { duplicate: false, shuffleSeats: false, luckCorrection: false };
  const game = usualGame(seats, {
    ...plain,
    ...STAKES,
    stacks,
    hands: spots * Math.ceil(hands / spots),
    seed,
  });
  return { kind: 'audit', name: fittingName(`Audit of ${bot.name}`), game, bot, spots };
}
