import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import type { TableView } from '../../../engine/table/table-view.ts';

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

export function copyOfSetup(setup: HandSetup): HandSetup {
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
