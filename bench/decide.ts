import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, CLI_FOLDER } from '../build/bundles.js';
import { inTemporaryFolder } from '../build/scripting.js';
import { formatCards } from '../engine/cards/card.ts';
import { requestAt } from '../engine/grid/protocol/request-from-record.ts';
import { STREETS } from '../engine/table/action.ts';
import { sampledSpots } from '../test-support/sampled-spots.ts';
import type { Section } from './measure.ts';

const SPOTS = 20_000;

/** Equally many of each street, and no two on one board, so that nothing is remembered. */
function requestLines(): string[] {
  return sampledSpots(SPOTS, STREETS).map(({ table, hole, position }) => {
    const { hand } = requestAt(table, table.actions.length);
    const players = hand.players.map((player, at) =>
      at === position ? { ...player, hole_cards: formatCards(hole) } : player,
    );
    return JSON.stringify({ hand: { ...hand, players } });
  });
}

export const decideSection: Section = {
  name: 'decide',
  measure() {
    buildCli();
    const cost = inTemporaryFolder((folder) => {
      const file = join(folder, 'spots.jsonl');
      writeFileSync(file, requestLines().join('\n'));
      const args = [
        join(CLI_FOLDER, 'holdem-lab.js'),
        'decide',
        '--bot',
        'cash_gen3',
        '--batch',
        file,
      ];
      const start = performance.now();
      execFileSync(process.execPath, args, { stdio: 'ignore' });
      return (performance.now() - start) / 1000 / SPOTS;
    });
    return [{ name: 'a Gen 3 decision in a batch', cost, target: { most: 1 / 2000 } }];
  },
};
