import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BUNDLED_CONFIGS } from '../../src/host/bundled-files.ts';
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { loadBot } from '../../src/host/load-config.ts';
import { makeHolding, unseenCards } from '../cards/card.ts';
import { Deal, dealCards } from '../play/deal.ts';
import { playHand } from '../play/play-hand.ts';
import { RandomStream, RandomTable } from '../math/random.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { HoldingMemo } from '../strategy/context.ts';
import { always } from '../strategy/policy.ts';
import { StrategyBot } from '../strategy/strategy-bot.ts';
import { CALL, raiseTo } from '../table/action.ts';
import { setUpHand } from '../table/hand-setup.ts';

const names = readdirSync(join(BUNDLED_CONFIGS, 'bots')).map((file) => file.replace('.toml', ''));

/** Plays the same whatever it holds, so that only the hidden cards differ between two hands. */
const blind = new StrategyBot('Blind', {
  isApplicable: () => true,
  policy: ({ table }) =>
    always(table.street === 'turn' && table.raises === 0 ? raiseTo(table.pot / 3) : CALL, 'blind'),
});

it.each(names)("%s plays the same when other seats' hidden cards change", (name) => {
  const registry = bundledRegistry();
  const bot = buildBot(loadBot(name, '.', registry), registry);
  const setup = setUpHand([10_000, 10_000, 10_000], { smallBlind: 50, bigBlind: 100 });
  let decisions = 0;
  for (let index = 0; index < 30; index++) {
    const own = index % 3;
    const { holes, board } = dealCards(7, index, 3);
    const spare = unseenCards([...holes.flat(), ...board]);
    new RandomStream(index).shuffle(spare);
    const swapped = holes.map((hole, at) =>
      at === own ? hole : makeHolding(spare[at], spare[at + 3]),
    );
    const policiesWith = (dealt) => {
      const memos = dealt.map((hole) => new HoldingMemo(hole));
      const dice = new RandomTable(new RandomStream(index));
      const deal = new Deal({ seed: 7, index, holes: dealt, memos, dice }, board);
      const policies = [];
      const bots = holes.map((_, at) => (at === own ? bot : blind));
      playHand(
        setup,
        deal,
        bots,
        ({ position }, policy) => position === own && policies.push(policy),
      );
      return policies;
    };
    const policies = policiesWith(holes);
    expect(policiesWith(swapped)).toEqual(policies);
    decisions += policies.length;
  }
  expect(decisions).toBeGreaterThanOrEqual(30);
});
