import { InputError } from '../problems/diagnostic.ts';
import type { BotSpec, GroupSpec, LeafSpec } from './bot-spec.ts';
import type { Parameter, ParameterValue } from './parameters.ts';

/** The id and type of the one member of a bot that another program plays. */
export const EXTERNAL = 'external';

/** How to start a program. `{name}` in an argument or a variable stands for a value. */
export interface Launch {
  /** The executable, then its arguments. */
  readonly command: readonly string[];
  /** Absolute. The command starts there. */
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
}

/** That of an external bot. */
export interface Program extends Launch {
  readonly replySeconds: number;
  readonly startSeconds: number;
  /** The most hands that one process plays. */
  readonly matchHands: number;
  /** In one batch; one more stops the run. */
  readonly maxForfeits: number;
}

export type ExternalSpec = LeafSpec & { readonly program: Program };

/** The placeholders that the dealer fills. The others are the bot's parameters. */
export const DEALER_VALUES = ['host', 'port', 'game', 'seed'] as const;

export type DealerValues = Readonly<Record<(typeof DEALER_VALUES)[number], string | number>>;

/** Doubled braces around a name stand for single ones. */
const PLACEHOLDER = /\{(\{[A-Za-z_]\w*\})\}|\{([A-Za-z_]\w*)\}/g;

export function externalOf({ strategies: [first] }: GroupSpec): ExternalSpec | undefined {
  return first !== undefined && 'program' in first ? (first as ExternalSpec) : undefined;
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, , name]) => name ?? []);
}

export function takes({ command, env }: Launch, name: string): boolean {
  return [...command, ...Object.values(env)].flatMap(placeholdersIn).includes(name);
}

/** A command that does not place `{port}` gets the host and port last, as ACPC clients expect. */
export function wholeCommandOf(spec: ExternalSpec): string[] {
  return [...spec.program.command, ...(takes(spec.program, 'port') ? [] : ['{host}', '{port}'])];
}

export function launchOf(spec: ExternalSpec, dealer: DealerValues): Launch {
  return filled({ ...spec.program, command: wholeCommandOf(spec) }, { ...spec.params, ...dealer });
}

/** With the values in place of their placeholders. */
export function filled({ command, folder, env }: Launch, values: LeafSpec['params']): Launch {
  const fill = (text: string): string =>
    text.replace(
      PLACEHOLDER,
      (_, literal?: string, name: string = '') => literal ?? `${values[name]}`,
    );
  return {
    command: command.map(fill),
    folder,
    env: Object.fromEntries(Object.entries(env).map(([name, text]) => [name, fill(text)])),
  };
}

/** A program declares nothing, so each parameter takes any value of the kind that it was given. */
export function declarationOf(name: string, value: ParameterValue): Parameter {
  const described = { group: 'Program', help: `Passed to the program as ${name}.` };
  if (typeof value === 'boolean') return { ...described, kind: 'boolean', default: value };
  if (typeof value === 'string') return { ...described, kind: 'text', default: value };
  const spread = Math.abs(value) / 2;
  const sweep = value === 0 ? ([0, 1] as const) : ([value - spread, value + spread] as const);
  const bounds = { min: -Infinity, max: Infinity };
  return { ...described, kind: 'number', default: value, ...bounds, sweep, unit: '' };
}

export function requireKnownPolicy(bot: BotSpec): void {
  if (externalOf(bot) === undefined) return;
  const reason = 'its policy is unknown, and it only plays in a simulation or sweep';
  throw new InputError(`"${bot.name}" is an external bot: ${reason}`);
}
