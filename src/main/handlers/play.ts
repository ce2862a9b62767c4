import { randomInt } from 'node:crypto';
import type { Handlers } from '../../ipc/contract.ts';
import type { playMethods } from '../../ipc/features/play.ts';
import { Sitting } from '../hands/sitting.ts';
import type { Services } from '../services.ts';
import { botNamed, sourceNamed } from '../workspace/bot-sources.ts';

const SEEDS = 1_000_000_000;

export function playHandlers(services: Services): Handlers<typeof playMethods> {
  const { consent, play, plugins, queries } = services;
  return {
    async 'play.start'({ opponents: names, depth, seed = randomInt(SEEDS) }) {
      const opponents = await plugins.withSavedCode(
        () => names.map((name) => botNamed(services, name)),
        (bots) => bots,
      );
      const permit = await consent.permit(opponents);
      const sitting = new Sitting({ opponents, depth, seed }, names.map(sourceNamed), (soFar) =>
        queries.quick('playOn', { ...soFar, permit }),
      );
      // A bot that cannot play shows it here, while the game before is still there.
      const state = await sitting.deal(0);
      if (!(await play.mayEnd())) return null;
      play.sitting = sitting;
      return state;
    },
    'play.state': () => play.sitting?.state ?? null,
    'play.act': ({ turn, action }) => play.current.act(turn, action),
    'play.deal': ({ turn }) => play.current.deal(turn),
    'play.hand': ({ number }) => play.current.hand(number),
    'play.save': () => play.save(),
  };
}
