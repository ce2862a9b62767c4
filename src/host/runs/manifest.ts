import { randomInt } from 'node:crypto';
import { ENGINE_SIGNATURE } from '../../../engine/experiments/engine-signature.ts';
import { wantsEntropy } from '../../../engine/kinds/entropy.ts';
import { type Experiment, playersOf } from '../../../engine/kinds/kinds.ts';
import { type Revisions, revisionsOf } from '../../../engine/kinds/revisions.ts';
import { leavesOf } from '../../../engine/strategy/bot-spec.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import packageManifest from '../../../package.json' with { type: 'json' };

export const RUN_FORMAT = 2;

export interface EngineIdentity {
  readonly version: string;
  readonly signature: string;
}

export const THIS_ENGINE: EngineIdentity = {
  version: packageManifest.version,
  signature: ENGINE_SIGNATURE,
};

/** What a run is. The log beside it says how far it has come. */
export interface RunManifest {
  readonly format: number;
  readonly engine: EngineIdentity;
  /** Of the parts of the engine that it uses. They decide whether it can still be played. */
  readonly revisions: Revisions;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly experiment: Experiment;
  /** Those that its bots need. Opening the run never loads them. */
  readonly plugins: readonly Plugin[];
}

export function newManifest(given: Experiment, loaded: readonly Plugin[]): RunManifest {
  const leaves = playersOf(given).flatMap(({ bot }) => leavesOf(bot));
  const isUsed = ({ types }: Plugin): boolean => leaves.some(({ type }) => types.includes(type));
  // Stored, so that the run can be resumed and its hands replayed; a new run draws it anew.
  const game = wantsEntropy(given) ? { ...given.game, entropy: randomInt(2 ** 47) } : given.game;
  return {
    format: RUN_FORMAT,
    engine: THIS_ENGINE,
    revisions: revisionsOf(given),
    createdAt: new Date().toISOString(),
    experiment: { ...given, game },
    plugins: loaded.filter(isUsed),
  };
}
