import type { Card, Holding } from '../../../engine/cards/card.ts';
import { type CardQuery, HoldingMemo, StrategyContext } from '../../../engine/strategy/context.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import type { TableView } from '../../../engine/table/table-view.ts';

type Arguments = readonly (number | string | boolean)[];

/**
 * A decision as a plug-in sees it. Bundled strategies read the live hand, because the compiler keeps
 * them from writing to it. A plug-in gets copies, so whatever it does to them stays its own.
 */
export class PrivateContext extends StrategyContext {
  readonly #live: StrategyContext;

  constructor(live: StrategyContext) {
    super(copyOfTable(live.table), new HoldingMemo([live.hole[0], live.hole[1]]));
    this.#live = live;
  }

  override ask<Args extends Arguments, Answer>(
    query: CardQuery<Args, Answer>,
    ...args: Args
  ): Answer {
    return this.#live.ask(onCopies(query), ...args);
  }
}

/** A query is part of the key of its answers, so each has one stand-in. */
const standIns = new WeakMap<object, unknown>();

function onCopies<Args extends Arguments, Answer>(
  query: CardQuery<Args, Answer>,
): CardQuery<Args, Answer> {
  if (typeof query !== 'function') throw new Error('the first argument of ask must be a function');
  if (!standIns.has(query)) {
    standIns.set(query, (hole: Holding, board: readonly Card[], ...args: Args) =>
      query([hole[0], hole[1]], board.slice(), ...args),
    );
  }
  return standIns.get(query) as CardQuery<Args, Answer>;
}

export function copyOfTable(table: TableView): TableView {
  return {
    setup: copyOfSetup(table.setup),
    seats: table.seats,
    phase: table.phase,
    street: table.street,
    board: table.board.slice(),
    actions: table.actions.map((action) => ({ ...action })),
    stacks: table.stacks.slice(),
    bets: table.bets.slice(),
    contributions: table.contributions.slice(),
    folded: table.folded.slice(),
    pot: table.pot,
    activePlayers: table.activePlayers,
    currentBet: table.currentBet,
    raises: table.raises,
    callers: table.callers,
    aggressor: table.aggressor,
    actor: table.actor,
    toCall: table.toCall,
    canRaise: table.canRaise,
    minRaiseTo: table.minRaiseTo,
    maxRaiseTo: table.maxRaiseTo,
  };
}

function copyOfSetup(setup: HandSetup): HandSetup {
  const { stacks, antes, blinds, rake, tournament } = setup;
  return {
    ...setup,
    stacks: stacks.slice(),
    antes: antes.slice(),
    blinds: blinds.slice(),
    rake: rake && { ...rake },
    tournament: tournament && { ...tournament, payouts: tournament.payouts.slice() },
  };
}
