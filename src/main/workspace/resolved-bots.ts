import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { type GridSpot, modelMd5Of } from '../../host/tasks/grid-tasks.ts';

/** The window names a bot by its hash, so every part of a grid is of one checked version. */
export class ResolvedBots {
  readonly #byId = new Map<string, BotSpec>();

  /** Returns its id. */
  add(bot: BotSpec): string {
    const id = modelMd5Of(bot);
    this.#byId.set(id, bot);
    return id;
  }

  get(id: string): BotSpec {
    const bot = this.#byId.get(id);
    if (!bot) throw new Error(`No bot has been resolved as ${id}.`);
    return bot;
  }

  spotOf({ bot, request }: { bot: string; request: GridRequest }): GridSpot {
    return { bot: this.get(bot), request };
  }
}
