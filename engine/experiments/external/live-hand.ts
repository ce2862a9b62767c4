import { formatAction, formatBetting, isLegalInAcpc } from '../../formats/acpc/betting.ts';
import { clamp } from '../../math/portable.ts';
import type { Deal } from '../../play/deal.ts';
import { chosenFrom, policyOf } from '../../play/play-hand.ts';
import { StrategyContext } from '../../strategy/context.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { CALL, FOLD, raiseTo, type Action } from '../../table/action.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import type { TableView } from '../../table/table-view.ts';
import { formatRecordedHand, type Mark } from './recording.ts';

/**
 * A hand that is played one decision at a time, because some must be waited for. Cards fall as soon
 * as they are due, so between calls a seat is to act or the hand is over.
 */
export class LiveHand {
  readonly #hand: Hand;
  readonly #deal: Deal;
  readonly #marks = new Map<number, Mark>();

  constructor(setup: HandSetup, deal: Deal) {
    this.#hand = new Hand(setup);
    this.#deal = deal;
  }

  get table(): TableView {
    return this.#hand;
  }

  get recorded(): string {
    return formatRecordedHand(this.#hand, this.#marks);
  }

  /** The seat to act is one of our own. */
  playBot(bot: StrategyBot): void {
    const context = new StrategyContext(this.#hand, this.#deal.memos[this.#hand.actor]);
    this.#play(chosenFrom(policyOf(bot, context), this.#deal, this.#hand).action);
  }

  /**
   * An illegal action becomes the nearest legal one, as it does at an ACPC dealer. What was wrong
   * with it is then returned.
   */
  playAnswer(
    action: Action,
  ): { mark: 'illegal_action' | 'rule_difference'; fault?: string } | undefined {
    const hand = this.#hand;
    const legal = nearestLegal(action, hand);
    if (legal === action) return void this.#play(legal);
    const fault = `answered ${formatAction(action, hand)} after "${formatBetting(hand)}", which became ${formatAction(legal, hand)}`;
    const isBlameless = action.kind === 'raise' && isLegalInAcpc(action.to, hand);
    const change = isBlameless
      ? { mark: 'rule_difference' as const }
      : { mark: 'illegal_action' as const, fault };
    this.#play(legal, change.mark);
    return change;
  }

  /** The seat checks if that is free, and otherwise folds. */
  forfeit(mark: Mark): void {
    this.#play(nearestLegal(FOLD, this.#hand), mark);
  }

  #play(action: Action, mark?: Mark): void {
    const hand = this.#hand;
    if (mark !== undefined) this.#marks.set(hand.actions.length, mark);
    hand.act(action);
    while (hand.phase === 'dealing') hand.deal(this.#deal.cardsDue(hand));
  }
}

/** The action itself if it is legal. */
function nearestLegal(action: Action, table: TableView): Action {
  if (action.kind !== 'raise') return action.kind === 'fold' && table.toCall === 0 ? CALL : action;
  if (!table.canRaise) return CALL;
  const to = clamp(action.to, table.minRaiseTo, table.maxRaiseTo);
  return to === action.to ? action : raiseTo(to);
}
