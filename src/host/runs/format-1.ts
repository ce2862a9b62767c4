import type { Sweep } from '../../../engine/config/experiment.ts';
import { revisionsOf } from '../../../engine/kinds/revisions.ts';
import type { Search } from '../../../engine/kinds/search/experiment.ts';
import { checksumOf } from '../files/checksum.ts';
import { RUN_FORMAT, type RunManifest } from './manifest.ts';

/** The one engine that was released with this format. Every part of it is revision 1. */
const RELEASED_ENGINE = '1a3c9613b929a5ef';

/** A search was stored as a sweep with one more field. */
type OldSearch = Sweep & { readonly search: Pick<Search, 'method' | 'parameters' | 'tables'> };

/** The manifest of a run of format 1, as it would be written today. The log needs no change. */
export function fromFormat1(stored: Omit<RunManifest, 'id' | 'revisions'>): RunManifest {
  const experiment =
    'search' in stored.experiment ? searchOf(stored.experiment as OldSearch) : stored.experiment;
  // No part has a revision 0, so the run of an engine that we do not know is never played on.
  const revisions =
    stored.engine.signature === RELEASED_ENGINE ? revisionsOf(experiment, {}) : { engine: 0 };
  const id = checksumOf(stored.createdAt + experiment.name);
  return { ...stored, format: RUN_FORMAT, id, hasUnmarkedRecords: true, experiment, revisions };
}

function searchOf({ name, game, bot, search }: OldSearch): Search {
  return { kind: 'search', name, game, bot, ...search };
}
