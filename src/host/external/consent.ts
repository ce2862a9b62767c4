import { type Experiment, externalBotsOf } from '../../../engine/kinds/kinds.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { shellCommand } from '../../../engine/problems/shell-command.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { EXTERNAL, externalOf, wholeCommandOf } from '../../../engine/strategy/external-program.ts';
import type { ParameterValue } from '../../../engine/strategy/parameters.ts';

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
function triedAt(path: string, bot: BotSpec, experiment: Experiment): string[] {
  if (!('parameters' in experiment) || experiment.bot !== bot) return [];
  const moved = experiment.parameters.find((one) => one.path === path);
  if (moved === undefined) return [];
  return 'values' in moved
    ? moved.values.map(shown)
    : [`any number from ${moved.from} to ${moved.to}`];
}

/** All that the experiment would run, for the user to judge. It is empty if it runs nothing. */
export function describeCommands(experiment: Experiment): string {
  const descriptions = externalBotsOf(experiment).flatMap((bot) => {
    const spec = externalOf(bot);
    if (spec === undefined) return [];
    const { env, folder } = spec.program;
    const variables = Object.entries(env).map(([name, text]) => `${name}=${shown(text)}`);
    const values = Object.entries(spec.params).map(([name, own]) => {
      const tried = triedAt(`${EXTERNAL}.${name}`, bot, experiment);
      return `  with {${name}} as ${[...new Set([shown(own), ...tried])].join(', ')}`;
    });
    const line = [...variables, ...wholeCommandOf(spec).map(shown)].join(' ');
    return [line, `  in ${shown(folder)}`, ...values].join('\n');
  });
  return [...new Set(descriptions)].join('\n');
}

/** `how` names the way to allow them, such as a flag. */
export function requireConsent(
  experiment: Experiment,
  isAllowed: boolean | undefined,
  how: string,
): void {
  const commands = describeCommands(experiment);
  if (commands === '' || isAllowed) return;
  throw new InputError(
    `"${experiment.name}" has external bots, which run these commands with all your rights:\n\n` +
      `${commands}\n\nIf you trust them, ${how}.`,
  );
}
