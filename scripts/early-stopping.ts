// How often `mc_stop_early` changes a decision, and where it stops. `npx tsx scripts/early-stopping.ts [DECISIONS]`
import { dealCards } from '../engine/play/deal.ts';
import { playHand } from '../engine/play/play-hand.ts';
import { withSetting } from '../engine/strategy/bot-spec.ts';
import { buildBot } from '../engine/strategy/build-bot.ts';
import { isSamePlay } from '../engine/strategy/policy.ts';
import { setUpHand } from '../engine/table/hand-setup.ts';
import { formatTable, print } from '../src/cli/output.ts';
import { playerOf, registry } from './bundled-games.ts';

const DECISIONS = Number(process.argv[2] ?? 50_000);
const SEED = 3001;
const SETUP = setUpHand(Array<number>(6).fill(10_000), { smallBlind: 50, bigBlind: 100 });

/** Stations make many pots of three or more. */
function rowOf(name: string): string[] {
  const [early, full] = [true, false].map((stops) =>
    buildBot(withSetting(playerOf(name).bot, 'postflop.mc_stop_early', stops), registry),
  );
  const station = buildBot(playerOf('station').bot, registry);
  const bots = [early, station, early, station, early, station];
  let [decisions, stopped, changed] = [0, 0, 0];
  for (let index = 0; decisions < DECISIONS; index++) {
    playHand(SETUP, dealCards(SEED, index, bots.length), bots, (context, policy, choice, bot) => {
      const { street, activePlayers } = context.table;
      if (bot !== early || street === 'preflop' || activePlayers < 3) return;
      decisions++;
      if (choice.figures?.samples !== undefined) stopped++;
      if (!isSamePlay(policy, full.policy(context))) changed++;
    });
  }
  return [name, String(decisions), String(stopped), String(changed)];
}

const header = ['Bot', 'decisions against several', 'stopped early', 'changed'];
print(formatTable([header, ...['cash_gen3', 'cash_gen2_v4'].map(rowOf)]));
