// What Gen 4 wins more than Gen 3 from each opponent, heads-up and one against five, in sessions.
// Usage: npx tsx scripts/gen4-gains.ts SEED SESSIONS OPPONENT[:SEATS]...
import { TUNED } from '../engine/config/experiment.ts';
import { usualGame } from '../engine/config/usual-game.ts';
import { gauntletOf } from '../engine/kinds/gauntlet/gauntlet.ts';
import { formatWithMargin } from '../engine/reports/numbers.ts';
import { play, playerOf } from './bundled-games.ts';

const SESSION_HANDS = 1000;

const [seed, sessions] = process.argv.slice(2, 4).map(Number);
const opponents = process.argv.slice(4);
if (
  !Number.isInteger(seed) ||
  !Number.isInteger(sessions) ||
  sessions < 2 ||
  opponents.length === 0
) {
  console.error('Give a seed, two sessions or more, and opponents such as nit or maniac:2.');
  process.exit(2);
}

const tables = opponents.flatMap((wish) => {
  const [name, ...sizes] = wish.split(':');
  const opponent = playerOf(name);
  return (sizes.length > 0 ? sizes.map(Number) : [2, 6]).map((seats) => ({
    name: `${name}, ${seats} seats`,
    weight: 1,
    game: usualGame(seats, { seed }),
    lineup: [TUNED, ...Array<typeof opponent>(seats - 1).fill(opponent)] as const,
  }));
});
const [gen4, gen3] = ['cash_gen4', 'cash_gen3'].map((name) => playerOf(name).bot);
const panel = { name: 'Gains', hands: sessions * SESSION_HANDS, tables };
const results = play(gauntletOf(gen4, gen3, panel, { sessionHands: SESSION_HANDS })).results();

console.log('| Table | Gen 4 | More than Gen 3 |\n| --- | --: | --: |');
for (const row of [...results.tables, { name: 'Mean', ...results.pooled }]) {
  const { name, bbPer100 = NaN, ci95, delta = NaN, deltaCi95 = [NaN, NaN] } = row;
  console.log(
    `| ${name} | ${formatWithMargin(bbPer100, ci95, 1)} | ${formatWithMargin(delta, deltaCi95, 1)} |`,
  );
}
