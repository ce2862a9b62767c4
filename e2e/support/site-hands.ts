const HOLDINGS = ['Ah Kd', '7c 2d', 'Qs Qh', 'Jh Th'];

/** A PokerStars hand in which Dee posts to come in, and Hero raises and then bets the flop or folds. */
export function starsHand(number: number): string {
  const hole = HOLDINGS[number % HOLDINGS.length];
  const minute = String(number % 60).padStart(2, '0');
  const bet = 1 + (number % 5);
  const folded = `Hero: folds
Ann: folds
Bo <i>: checks
*** FLOP *** [2c 8d Ks]
Bo <i>: bets $1
Dee: folds
Uncalled bet ($1) returned to Bo <i>
Bo <i> collected $2.50 from pot
*** SUMMARY ***
Total pot $2.50 | Rake $0`;
  const raised = `Hero: raises $3 to $4
Ann: folds
Bo <i>: calls $3
Dee: folds
*** FLOP *** [2c 8d Ks]
Bo <i>: checks
Hero: bets $${bet}
Bo <i>: folds
Uncalled bet ($${bet}) returned to Hero
Hero collected $9.25 from pot
*** SUMMARY ***
Total pot $9.50 | Rake $0.25`;
  return `PokerStars Hand #${7_000_000_000 + number}:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/09 20:${minute}:00 ET
Table 'Vega' 6-max Seat #4 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo <i> ($80.50 in chips)
Seat 3: Dee ($100 in chips)
Seat 4: Hero ($120 in chips)
Ann: posts small blind $0.50
Bo <i>: posts big blind $1
Dee: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [${hole}]
Dee: checks
${hole === '7c 2d' ? folded : raised}
Board [2c 8d Ks]


`;
}
