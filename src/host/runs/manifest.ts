import { randomBytes, randomInt } from 'node:crypto';
import { ENGINE_SIGNATURE } from '../../../engine/experiments/engine-signature.ts';
import { wantsEntropy } from '../../../engine/kinds/entropy.ts';
import { botsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { revisionsOf, type Revisions } from '../../../engine/kinds/revisions.ts';
import { programFilesOf, type ProgramFile } from '../external/program-files.ts';
import { pluginsUsedBy, type Plugin } from '../plugins/plugin-identity.ts';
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
  /** Marks the records of its log, so that another run's cannot pass for them. */
  readonly id: string;
  /** Present in a run that was begun before records were marked. */
  readonly hasUnmarkedRecords?: true;
  readonly engine: EngineIdentity;
  /** Of the parts of the engine that it uses. They decide whether it can still be played. */
  readonly revisions: Revisions;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly experiment: Experiment;
  /** Those that its bots need. Opening the run never loads them. */
  readonly plugins: readonly Plugin[];
  /** Of its external and served bots, as they were when it began. */
  readonly programFiles?: readonly ProgramFile[];
}

export function newManifest(given: Experiment, loaded: readonly Plugin[]): RunManifest {
  // Stored, so that the run can be resumed and its hands replayed; a new run draws it anew.
  const game = wantsEntropy(given) ? { ...given.game, entropy: randomInt(2 ** 47) } : given.game;
  return {
    format: RUN_FORMAT,
    id: randomBytes(8).toString('hex'),
    engine: THIS_ENGINE,
    revisions: revisionsOf(given),
    createdAt: new Date().toISOString(),
    experiment: { ...given, game },
    plugins: pluginsUsedBy(botsOf(given), loaded),
    programFiles: programFilesOf(given),
  };
}
