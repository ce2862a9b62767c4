import { botsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { shellCommand } from '../../../engine/problems/shell-command.ts';
import type { BotSpec, LeafSpec } from '../../../engine/strategy/bot-spec.ts';
import {
  EXTERNAL,
  externalOf,
  type Launch,
  requireKnownPolicy,
  takes,
  wholeCommandOf,
} from '../../../engine/strategy/external-program.ts';
import type { ParameterValue } from '../../../engine/strategy/parameters.ts';
import { servedByPrefix } from '../../../engine/strategy/served-spec.ts';
import { type Permit, permitFor } from '../served/permit.ts';

/** Plain but for names in braces, which mean nothing to a shell either. */
const WITH_PLACEHOLDERS = /^([\w.,:=+/@%-]|\{\w+\})+$/;

/** Quoted unless plain, and with nothing that could hide or reorder text on a screen. */
function shown(value: ParameterValue): string {
  const text = String(value);
  if (WITH_PLACEHOLDERS.test(text)) return text;
  return shellCommand([text]).replace(
    /\p{C}/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}

/** The other values that a sweep or a search gives a setting of one of its bots. */
function triedAt(path: string, bot: BotSpec, experiment?: Experiment): string[] {
  if (!experiment || !('parameters' in experiment) || experiment.bot !== bot) return [];
  const moved = experiment.parameters.find((one) => one.path === path);
  if (moved === undefined) return [];
  return 'values' in moved
    ? moved.values.map(shown)
    : [`any number from ${moved.from} to ${moved.to}`];
}

function commandsOfBot(bot: BotSpec, experiment?: Experiment): string[] {
  const describe = (launch: Launch, prefix: string, { params }: LeafSpec): string => {
    const variables = Object.entries(launch.env).map(([name, text]) => `${name}=${shown(text)}`);
    // A number that is only sent in messages can name nothing to run or load.
    const values = Object.entries(params)
      .filter(([name, own]) => takes(launch, name) || typeof own === 'string')
      .map(([name, own]) => {
        const tried = triedAt(prefix + name, bot, experiment);
        return `  with {${name}} as ${[...new Set([shown(own), ...tried])].join(', ')}`;
      });
    const line = [...variables, ...launch.command.map(shown)].join(' ');
    return [line, `  in ${shown(launch.folder)}`, ...values].join('\n');
  };
  const external = externalOf(bot);
  if (external !== undefined) {
    const launch = { ...external.program, command: wholeCommandOf(external) };
    return [describe(launch, `${EXTERNAL}.`, external)];
  }
  return servedByPrefix(bot).map(([prefix, spec]) =>
    'url' in spec.source ? `POST ${shown(spec.source.url)}` : describe(spec.source, prefix, spec),
  );
}

/** What is to be played, or one bot that is to be asked. */
export type ConsentSubject = Experiment | BotSpec;

/** Each command that it would run and each server that it would contact, for the user to judge. */
export function commandsOf(subject: ConsentSubject): string[] {
  const commands =
    'kind' in subject
      ? botsOf(subject).flatMap((bot) => commandsOfBot(bot, subject))
      : commandsOfBot(subject);
  return [...new Set(commands)];
}

/** `how` names the way to allow them, such as a flag. */
export function requireConsent(
  subject: ConsentSubject,
  isAllowed: boolean | undefined,
  how: string,
): void {
  const commands = commandsOf(subject);
  if (commands.length === 0 || isAllowed) return;
  throw new InputError(
    `"${subject.name}" would run or contact what follows. A command has all your rights.\n\n` +
      `${commands.join('\n')}\n\nIf you trust it, ${how}.`,
  );
}

/** For bots that are asked without a run. Throws if they need consent and have none. */
export function permitToAsk(
  bots: readonly BotSpec[],
  isAllowed: boolean | undefined,
  how: string,
): Permit | undefined {
  for (const bot of bots) {
    requireKnownPolicy(bot);
    requireConsent(bot, isAllowed, how);
  }
  return permitFor(bots);
}
