import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import { botsOf } from '../../../engine/kinds/kinds.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { servedIn } from '../../../engine/strategy/served-spec.ts';
import { servedFilesOf } from '../../host/external/program-files.ts';
import { permitFor } from '../../host/served/permit.ts';
import { type GridSpot, modelMd5Of } from '../../host/tasks/grid-tasks.ts';
import type { ResolvedBot } from '../../ipc/features/ranges.ts';
import type { CommandConsent } from '../runs/command-consent.ts';

type Resolved = Pick<GridSpot, 'bot' | 'memory'>;

/** The window names a bot by its hash, so every part of a grid is of one checked version. */
export class ResolvedBots {
  readonly #consent: CommandConsent;
  readonly #byId = new Map<string, Resolved>();
  /** When each file of a served strategy was saved, as last seen. */
  readonly #savedAt = new Map<string, number>();
  /** Served strategies keep their processes and answers for as long as this stays the same. */
  #round = randomUUID();

  constructor(consent: CommandConsent) {
    this.#consent = consent;
  }

  add(bot: BotSpec, memory?: GridSpot['memory']): Pick<ResolvedBot, 'id' | 'served'> {
    const asked = servedBotsOf({ bot, memory });
    for (const file of asked.flatMap(servedFilesOf)) {
      const { mtimeMs } = statSync(file);
      if ((this.#savedAt.get(file) ?? mtimeMs) !== mtimeMs) this.#round = randomUUID();
      this.#savedAt.set(file, mtimeMs);
    }
    const unallowed = asked.flatMap((one) => this.#consent.lackingFor(one));
    const served = asked.length > 0 ? { round: this.#round, unallowed } : undefined;
    const id = modelMd5Of(bot, memory) + (served?.round ?? '');
    this.#byId.set(id, { bot, memory });
    return { id, served };
  }

  get(id: string): Resolved {
    const resolved = this.#byId.get(id);
    if (!resolved) throw new Error(`No bot has been resolved as ${id}.`);
    return resolved;
  }

  /** Asks the user for any consent that is missing, and has served strategies start afresh. */
  async askAnew(id: string): Promise<void> {
    for (const bot of servedBotsOf(this.get(id))) if (!(await this.#consent.obtain(bot))) return;
    this.#round = randomUUID();
  }

  spotOf({ bot, request }: { bot: string; request: GridRequest }): GridSpot {
    return { ...this.permitted(bot), request };
  }

  /** With a permit for whatever of it the user has allowed so far. */
  permitted(id: string): Omit<GridSpot, 'request'> {
    const resolved = this.get(id);
    const allowed = servedBotsOf(resolved).filter(
      (one) => this.#consent.lackingFor(one).length === 0,
    );
    return { ...resolved, permit: permitFor(allowed, this.#round) };
  }
}

/** Filling a bot's memory plays its opponents. */
function servedBotsOf({ bot, memory }: Resolved): BotSpec[] {
  const opponents =
    memory && ('opponent' in memory ? [memory.opponent] : botsOf(memory.experiment));
  return [bot, ...(opponents ?? [])].filter((one) => servedIn(one).length > 0);
}
