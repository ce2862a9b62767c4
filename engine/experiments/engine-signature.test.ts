import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { checksumOf } from '../../src/host/files/checksum.ts';
import { loadExperiment } from '../../src/host/load-config.ts';
import { scratchFolder } from '../../test-support/cli.ts';
import { courseOf, RELEASED_BOTS } from '../../test-support/experiments.ts';
import { ENGINE_SIGNATURE } from './engine-signature.ts';

/** As first released, so that tuning or adding a bundled bot leaves the signature alone. */
const pinned = (bot: string) => JSON.stringify(join(RELEASED_BOTS, `${bot}.toml`));
const players = (...bots: string[]) =>
  bots.map((bot) => `[[players]]\nbot = ${pinned(bot)}\n`).join('');

const EXPERIMENTS = [
  `[game]\nhands = 900\n${players('cash_gen3', 'cash_gen2_v4', 'cash_gen1', 'cash_gen2_v3', 'chump_bot', 'flock_bot')}`,
  `[game]\nhands = 300\n${players('cash_gen3', 'cash_nl')}`,
  `[game]\nhands = 300\nstacks = [150, 900, 2200, 10000, 4000]\nante = 10\nbig_blind_ante = 100
   straddle = 200\nrake_percent = 4.5\nrake_cap = 300\nduplicate = false
   ${players('cash_gen1', 'random', 'always_call', 'always_raise', 'always_fold')}`,
  `[game]\nhands = 300\nseats = 3\n[sweep]\nbot = ${pinned('cash_gen3')}\nbaseline = ${pinned('chump_bot')}
   [[sweep.parameters]]\npath = "postflop.call_base"\nvalues = [0.6, 0.9]`,
  `[tournament]\ncount = 6\n${players('sng_gen3', 'sng_gen2', 'sng_gen1')}`,
];

// If this fails, the change has a fault, unless it mends a wrong result. Then put the new value in
// engine-signature.ts, and raise the revision of the part that was mended in kinds/revisions.ts.
it('the engine plays and scores fixed seeds as its signature says', () => {
  const registry = bundledRegistry();
  const outcomes = EXPERIMENTS.map((text) => {
    const folder = scratchFolder({ 'fixed.toml': text });
    const { experiment } = loadExperiment(join(folder, 'fixed.toml'), registry);
    const { digest, sums } = courseOf(experiment, registry).matchAt().totals;
    return [digest, Object.values(sums).map(({ won, delta }) => [won, delta])];
  });
  expect(checksumOf(JSON.stringify(outcomes))).toBe(ENGINE_SIGNATURE);
});
