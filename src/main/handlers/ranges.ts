import { listSettings } from '../../../engine/config/settings.ts';
import { readGridFile } from '../../../engine/grid/protocol/read-document.ts';
import type { GridRequest } from '../../../engine/grid/protocol/request-schema.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { type GridSpot, modelMd5Of } from '../../host/tasks/grid-tasks.ts';
import { readTextFile } from '../../host/files/text-files.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { rangeMethods } from '../../ipc/features/ranges.ts';
import { botFrom, subjectsOf, withOverrides } from '../workspace/bot-sources.ts';
import type { Services } from '../services.ts';

const MAX_GRID_MEGABYTES = 50;

export function rangeHandlers(services: Services): Handlers<typeof rangeMethods> {
  const { queries, registry, workspace } = services;
  /** The window names a bot by its hash, so every part of a grid is of one checked version. */
  const resolved = new Map<string, BotSpec>();

  function spotOf({ bot: id, request }: { bot: string; request: GridRequest }): GridSpot {
    const bot = resolved.get(id);
    if (!bot) throw new Error(`No bot has been resolved as ${id}.`);
    return { bot, request };
  }

  return {
    'ranges.subjects': async ({ run }) =>
      (await subjectsOf(services, run)).map(({ key, name }) => ({ key, name })),
    async 'ranges.resolveBot'({ source, unsavedText, overrides }) {
      const unchanged = await services.plugins.withSavedCode(
        () => botFrom(services, source, unsavedText),
        (bot) => [bot],
      );
      const settings = listSettings(unchanged, registry.describe());
      const spec = withOverrides(unchanged, settings, overrides);
      const id = modelMd5Of(spec);
      resolved.set(id, spec);
      return { id, spec, settings };
    },
    'ranges.strategy': ({ combos, ...spot }) =>
      queries.quick('gridChunk', { ...spotOf(spot), combos }),
    'ranges.assumed': async (spot) => (await queries.quick('gridAssumedRange', spotOf(spot))) ?? [],
    'ranges.figures': ({ combos, ...spot }) =>
      queries.slow('gridLayers', { ...spotOf(spot), combos }),
    'ranges.evRound': ({ round, ...spot }) =>
      queries.slow('gridEvs', { ...spotOf(spot), firstRound: round, rounds: 1 }),
    'ranges.equity': (request) => queries.slow('equity', request),
    'ranges.cancel': () => queries.cancelSlow(),
    'ranges.readFile': ({ path }) =>
      readGridFile(readTextFile(workspace.current.access.resolve(path), MAX_GRID_MEGABYTES), path),
  };
}
