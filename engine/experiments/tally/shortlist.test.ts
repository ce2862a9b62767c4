import { expect, it } from 'vitest';
import { simulationOf } from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { Match } from '../trials/match.ts';
import { playBatch } from './play-batch.ts';
import { Shortlist } from './shortlist.ts';
import { Totals } from './totals.ts';

it('spares writing hands out, and changes nothing that a run logs, in any order of batches', () => {
  const bots = [0.2, 0.4, 0.6].map((call_above) => toyBot({ call_above, bluff: 0.3 }));
  const match = new Match(simulationOf(bots), toyRegistry());
  const play = (shortlist?: Shortlist) => {
    const batches = [2, 3, 4, 0, 1, 1, 5, 6, 7].map((at) =>
      playBatch(match, { firstDeal: 30 * at, deals: 30 }, undefined, shortlist),
    );
    const totals = new Totals();
    const written = batches.flatMap(({ notable }) => Object.values(notable).flat()).length;
    return { written, logged: batches.toSpliced(4, 1).flatMap((batch) => [...totals.add(batch)]) };
  };
  const [plain, spared] = [play(), play(new Shortlist())];
  expect(spared.logged).toHaveLength(8);
  expect(spared.logged).toEqual(plain.logged);
  expect(spared.written).toBeLessThan(0.8 * plain.written);
});
