import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RELEASED_BOTS = 'src/host/fixtures/released-bots';

const generations = (bots: string, game = ''): string =>
  `[game]\nhands = 120_000\nseed = 3001\n${game}\n` +
  ['cash_gen3', 'cash_gen2_v4', 'cash_gen1']
    .map((name) => `[[players]]\nbot = "${bots}/${name}.toml"\ncount = 2\n`)
    .join('');

/** The first release's example. */
const SWEEP = `[game]
seats = 6
hands = 24_000
[sweep]
bot = "bots/cash_gen2_v4.toml"
fillers = ["bots/cash_gen1.toml"]
[[sweep.parameters]]
path = "postflop.continuation_bet_chance"
values = [0, 0.2, 0.4, 0.65, 0.85, 1]
`;

/** Experiments whose bots have the first release's values, so that every release plays the same hands. */
export function writeFiles(folder: string): void {
  for (const bots of ['bots', 'early'])
    cpSync(RELEASED_BOTS, join(folder, bots), { recursive: true });
  appendFileSync(join(folder, 'early', 'cash_gen3.toml'), 'mc_stop_early = true\n');
  appendFileSync(
    join(folder, 'early', 'cash_gen2_v4.toml'),
    '[strategies.params]\nmc_stop_early = true\n',
  );
  writeFileSync(join(folder, 'table.toml'), generations('bots'));
  writeFileSync(join(folder, 'early.toml'), generations('early'));
  writeFileSync(join(folder, 'thorough.toml'), generations('bots', 'luck_method = "thorough"'));
  writeFileSync(join(folder, 'sweep.toml'), SWEEP);
}
