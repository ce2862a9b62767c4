// Gen 3 with one more idea: it raises a good draw when the bettor's range is weak and likely to fold.
import type { PluginApi, StrategyContext } from 'holdem-lab';

export default function install(lab: PluginApi): void {
  const gen3 = lab.strategyType('g3_postflop_rollout');

  function isGoodSpot({ hole, table }: StrategyContext, leastEquity: number): boolean {
    const { street, board, raises, activePlayers, aggressor } = table;
    if (street !== 'flop' || raises !== 1 || activePlayers > 2) return false;
    if (lab.draws(hole, board).outs < 8 || lab.boardTexture(board).paired) return false;
    if (lab.playerModel(table).flop.fold.raise < 0.4) return false;
    const range = lab.predictRange(table, aggressor);
    return lab.handPotential({ hole, board, range }).equity >= leastEquity;
  }

  lab.registerStrategy({
    type: 'draw_raiser',
    summary: 'Raises good draws on the flop, and leaves all else to Gen 3.',
    parameters: {
      ...gen3.parameters,
      least_equity: {
        kind: 'number',
        default: 0.35,
        min: 0,
        max: 1,
        sweep: [0.25, 0.5],
        unit: 'share of the pot',
        group: 'Draws',
        help: "The equity that a draw needs against the bettor's range.",
      },
    },
    create(values) {
      const usual = gen3.create(values);
      return {
        isApplicable: (context) => usual.isApplicable(context),
        policy: (context) =>
          isGoodSpot(context, values.least_equity)
            ? lab.always(lab.raiseTo(3 * context.table.currentBet), 'draw_raise')
            : usual.policy(context),
      };
    },
  });
}
