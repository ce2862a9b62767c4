import { InputError } from '../../problems/diagnostic.ts';
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { BOT_KEYS } from '../bot-keys.ts';
import { configKindOf } from '../config-kind.ts';
import { Fields } from '../toml/fields.ts';
import type { Located } from '../toml/findings.ts';
import { LIMITS } from '../limits.ts';
import { applyOverrides, type Override, overridesIn } from './overrides.ts';
import { readExternal } from './read-external.ts';
import { readGroup } from './read-strategies.ts';
import { checkGroups, withOwnStrategies } from './read-variant.ts';
import { baseNameOf, type Reading } from './reading.ts';
import { parseToml, type TomlTable } from '../toml/toml-tree.ts';
import { asTomlText, quoted } from '../wording.ts';

/**
 * A bot with faults is still returned when its shape is known, so that paths into it can be checked.
 * `chain` is the files that extend each other down to this one, which is the last.
 */
export function readBot(
  root: TomlTable,
  chain: readonly string[],
  reading: Reading,
): BotSpec | undefined {
  const fields = new Fields(root, { keys: BOT_KEYS, title: 'a bot' }, reading.findings);
  const name = fields.get('name') ?? baseNameOf(root.at.file);
  const overrides = overridesIn(fields.get('overrides'));

  if (!fields.has('extends'))
    fields.forbid('remove', 'needs "extends", with the bot to remove from');

  if (fields.has('external') && !fields.has('extends')) {
    for (const key of ['strategies', 'voting'] as const) {
      fields.forbid(key, 'cannot go with [external], whose program makes every decision');
    }
    const table = fields.get('external');
    const group = table && readExternal(table, reading);
    return group && applyOverrides({ name, ...group }, overrides, reading);
  }

  if (!fields.has('extends')) {
    if (!fields.has('strategies')) {
      reading.findings.error(root.at, 'a bot needs [[strategies]], or "extends" with another bot');
    }
    const group = readGroup(fields, reading);
    return group && applyOverrides({ name, ...group }, overrides, reading);
  }

  fields.forbid('external', 'cannot go with "extends"; change the other bot under [overrides]');
  const parent = readReferencedBot(fields.located('extends'), reading, { chain });
  const assembled = parent && withOwnStrategies(parent, fields, reading);
  if (assembled === undefined) return undefined;
  const voting = fields.get('voting') === undefined ? undefined : root.entries.get('voting');
  const ownVoting: Override[] = voting === undefined ? [] : [['voting', voting]];
  const bot = applyOverrides({ ...assembled, name }, [...ownVoting, ...overrides], reading);
  if (assembled !== parent) checkGroups(bot, fields.at('strategies', 'remove'), reading.findings);
  return bot;
}

interface ReferenceOptions {
  /** The files that extend each other down to the one that holds the reference. */
  readonly chain?: readonly string[];
  /** Other words that may stand in its place, to suggest for a misspelt name. */
  readonly alsoKnown?: readonly string[];
}

/** An undefined reference is one whose fault is already reported. */
export function readReferencedBot(
  reference: Located<string> | undefined,
  reading: Reading,
  { chain = [], alsoKnown = [] }: ReferenceOptions = {},
): BotSpec | undefined {
  const file = reference && locate(reference, alsoKnown, reading);
  if (reference === undefined || file === undefined) return undefined;
  const { files, findings } = reading;
  const refuse = (message: string): undefined => {
    findings.error(reference.at, message);
    return undefined;
  };

  const longerChain = [...chain, file];
  if (chain.some((earlier) => files.identify(earlier) === files.identify(file))) {
    return refuse(`"extends" forms a cycle: ${longerChain.join(' -> ')}`);
  }
  if (chain.length > LIMITS.extendsDepth) {
    return refuse(`"extends" goes deeper than the limit of ${LIMITS.extendsDepth} bots`);
  }
  const text = readBotText(file, reference, reading);
  const root = text === undefined ? undefined : parseToml(file, text, findings);
  if (root === undefined) return undefined;
  const kind = configKindOf(root) ?? 'bot';
  if (kind !== 'bot') return refuse(`${quoted(reference.value)} is a ${kind}, not a bot`);
  return readBot(root, longerChain, reading);
}

function locate(
  { value, at }: Located<string>,
  alsoKnown: readonly string[],
  { files, findings }: Reading,
): string | undefined {
  if (/\.toml$/i.test(value)) return files.resolve(value, at.file);
  const bundled = files.bundledBots();
  if (bundled.includes(value)) return files.bundledFile(value);
  const nearest = nearestName(value, [...alsoKnown, ...bundled]);
  const hint =
    didYouMean(nearest) || `; use a file ending in .toml, or one of ${bundled.join(', ')}`;
  findings.error(at, `unknown bot ${quoted(value)}${hint}`, asTomlText(nearest));
  return undefined;
}

function readBotText(
  file: string,
  { value, at }: Located<string>,
  { files, findings }: Reading,
): string | undefined {
  try {
    return files.read(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const bundled = files.bundledBots().find((name) => `${name}.toml` === value);
    const hint = bundled === undefined ? '' : `; the bundled bot is "${bundled}"`;
    const cause = error.diagnostics[0].message;
    const message = `cannot read the bot file ${JSON.stringify(file)}: ${cause}${hint}`;
    findings.error(at, message, asTomlText(bundled));
    return undefined;
  }
}
