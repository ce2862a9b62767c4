import { learnerAmong } from '../../../engine/config/sessions.ts';
import { listSettings } from '../../../engine/config/settings.ts';
import { readGridFile } from '../../../engine/grid/protocol/read-document.ts';
import { readTextFile } from '../../host/files/text-files.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { rangeMethods } from '../../ipc/features/ranges.ts';
import { botFrom, memoryFrom, subjectsOf, withOverrides } from '../workspace/bot-sources.ts';
import { saveBot } from '../workspace/save-bot.ts';
import type { Services } from '../services.ts';

const MAX_GRID_MEGABYTES = 50;

export function rangeHandlers(services: Services): Handlers<typeof rangeMethods> {
  const { bots, queries, registry, workspace } = services;

  return {
    'ranges.subjects': async ({ run }) =>
      (await subjectsOf(services, run)).map(({ key, name }) => ({ key, name })),
    async 'ranges.resolveBot'({ source, unsavedText, overrides, memory: wanted }) {
      const unchanged = await services.plugins.withSavedCode(
        () => botFrom(services, source, unsavedText),
        (bot) => [bot],
      );
      const settings = listSettings(unchanged, registry.describe());
      const spec = withOverrides(unchanged, settings, overrides);
      const learns = learnerAmong([spec], registry.describe()) !== undefined;
      const memory = learns && wanted ? await memoryFrom(services, wanted) : undefined;
      const opponents = memory && ('opponent' in memory ? memory.opponent.name : 'As in the hand');
      return { ...bots.add(spec, memory), spec, settings, learns, opponents };
    },
    'ranges.askAnew': ({ bot }) => bots.askAnew(bot),
    'ranges.saveBot': ({ bot, name }) => saveBot(workspace.current, bots.get(bot).bot, name),
    'ranges.strategy': ({ combos, ...spot }) =>
      queries.quick('gridChunk', { ...bots.spotOf(spot), combos }),
    'ranges.assumed': async (spot) =>
      (await queries.quick('gridAssumedRange', bots.spotOf(spot))) ?? [],
    'ranges.figures': ({ combos, ...spot }) =>
      queries.slow('gridLayers', { ...bots.spotOf(spot), combos }),
    'ranges.evRound': ({ round, ...spot }) =>
      queries.slow('gridEvs', { ...bots.spotOf(spot), firstRound: round, rounds: 1 }),
    'ranges.equity': (request) => queries.slow('equity', request),
    'ranges.cancel': () => queries.cancelSlow(),
    'ranges.readFile': ({ path }) =>
      readGridFile(readTextFile(workspace.current.access.resolve(path), MAX_GRID_MEGABYTES), path),
  };
}
