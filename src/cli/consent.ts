import { botsOf, hasServedBots } from '../../engine/kinds/kinds.ts';
import type { BotSpec } from '../../engine/strategy/bot-spec.ts';
import { buildBot } from '../../engine/strategy/build-bot.ts';
import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import type { StrategyBot } from '../../engine/strategy/strategy-bot.ts';
import { permitToAsk, requireConsent } from '../host/external/consent.ts';
import type { Run } from '../host/runs/run.ts';
import { type Permit, permitFor } from '../host/served/permit.ts';
import { permitted } from '../host/served/permitted.ts';
import { inThisThread } from '../host/tasks/task.ts';
import type { ConsentFlags } from './play-flags.ts';

export const HOW_TO_ALLOW = 'add --allow-commands';

/** For a command that asks bots without a run. It stops here if they need consent and have none. */
export function permitByFlags(bots: readonly BotSpec[], flags: ConsentFlags): Permit | undefined {
  return permitToAsk(bots, flags.allowCommands, HOW_TO_ALLOW);
}

/** For a command that plays a run's hands again, which asks its served bots and no others. */
export function permitToReplay({ experiment }: Run, flags: ConsentFlags): Permit | undefined {
  if (hasServedBots(experiment)) requireConsent(experiment, flags.allowCommands, HOW_TO_ALLOW);
  return permitFor(botsOf(experiment));
}

/** For a command that asks one bot, in this thread. */
export function buildByFlags(
  spec: BotSpec,
  registry: StrategyRegistry,
  flags: ConsentFlags,
): StrategyBot {
  const context = permitted(inThisThread(registry), permitByFlags([spec], flags));
  return buildBot(spec, context.registry);
}
