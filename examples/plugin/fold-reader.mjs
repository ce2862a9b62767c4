// A strategy that learns. It bluffs those who have folded to its bets, and calls down those who bet a lot.
// Try it: holdem-lab sweep examples/plugin/sessions.toml --plugin examples/plugin/fold-reader.mjs

export default function install(lab) {
  const { CALL, FOLD, always, raiseTo } = lab;

  const equityOf = (hole, board) => lab.handPotential({ hole, board }).equity;

  // Its own memory: by player, how often they met its bets after the flop, and folded.
  const learning = {
    empty: {},
    observe(own, { actions, players, position }) {
      const next = { ...own };
      let isItsBet = false;
      for (const action of actions.filter(({ street }) => street !== 'preflop')) {
        if (isItsBet && action.position !== position && action.kind !== 'check') {
          const { times, chances } = next[players[action.position]] ?? { times: 0, chances: 0 };
          const folds = action.kind === 'fold' ? 1 : 0;
          next[players[action.position]] = { times: times + folds, chances: chances + 1 };
        }
        if (action.kind === 'bet' || action.kind === 'raise') {
          isItsBet = action.position === position;
        }
      }
      return next;
    },
  };

  lab.registerStrategy({
    type: 'fold_reader',
    summary: 'Learns who folds to its bets after the flop, and who bets too much.',
    learns: true,
    parameters: {
      prior_chances: {
        kind: 'number',
        default: 10,
        min: 1,
        max: 1_000_000,
        sweep: [2, 100],
        unit: 'chances',
        group: 'Learning',
        help: 'How much it must see of a player before that counts as much as its first guess.',
      },
    },

    create(values) {
      const estimate = (guess, { times = 0, chances = 0 } = {}) =>
        (times + guess * values.prior_chances) / (chances + values.prior_chances);

      return {
        learning,
        isApplicable: ({ table }) => table.street !== 'preflop',

        policy(context) {
          const { pot, toCall, aggressor, folded } = context.table;
          const { own, players, statsAt } = context.recall(learning);
          const equity = context.ask(equityOf);

          if (toCall > 0) {
            // One of the statistics that the engine keeps.
            const aggression = estimate(0.3, statsAt(aggressor).aggression);
            const needed = toCall / (pot + toCall) + 0.6 * (1 - aggression);
            const test = [{ quantity: 'equity', value: equity, relation: '>', threshold: needed }];
            return equity > needed ? always(CALL, 'call', test) : always(FOLD, 'fold', test);
          }
          const bet = raiseTo(pot / 2);
          if (equity > 0.75) return always(bet, 'value_bet');
          const allFold = players
            .filter((_, position) => position !== context.position && !folded[position])
            .reduce((chance, player) => chance * estimate(0.3, own[player]), 1);
          const test = [{ quantity: 'fold_chance', value: allFold, relation: '>', threshold: 0.4 }];
          return allFold > 0.4 ? always(bet, 'bluff', test) : always(CALL, 'check', test);
        },
      };
    },
  });
}
