import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { type GridSpot, modelMd5Of } from '../../host/tasks/grid-tasks.ts';

/** The window names a bot by its hash, so every part of a grid is of one checked version. */
export class ResolvedBots {
  readonly #byId = new Map<string, Omit<GridSpot, 'request'>>();

  /** Returns its id. */
  add(bot: BotSpec, memory?: GridSpot['memory']): string {
    const id = modelMd5Of(bot, memory);
    this.#byId.set(id, { bot, memory });
    return id;
  }

  get(id: string): Omit<GridSpot, 'request'> {
    const resolved = this.#byId.get(id);
    if (!resolved) throw new Error(`No bot has been resolved as ${id}.`);
    return resolved;
  }

  spotOf({ bot, request }: { bot: string; request: GridRequest }): GridSpot {
    return { ...this.get(bot), request };
  }
}
