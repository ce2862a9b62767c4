import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import type { LeafSpec } from '../../strategy/bot-spec.ts';
import { declarationOf, type Launch, placeholdersIn } from '../../strategy/external-program.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { type LAUNCH_KEYS, MEMBER_SETTINGS } from '../bot-keys.ts';
import type { Fields } from '../toml/fields.ts';
import type { Findings, Located } from '../toml/findings.ts';
import type { Reading } from './reading.ts';
import { describeNode, readScalar } from '../toml/scalars.ts';
import type { TomlEntry, TomlTable } from '../toml/toml-tree.ts';
import { quoted } from '../wording.ts';

type LaunchFields = Pick<Fields<typeof LAUNCH_KEYS>, 'get' | 'at'>;

interface LaunchRules {
  /** The placeholders that are filled in without being parameters. */
  readonly supplied: readonly string[];
  /** Of the table that holds the command. */
  readonly heading: string;
  /** Whether a placeholder is a parameter's only way to the program. */
  readonly isEachParameterPlaced: boolean;
}

const NAME = /^[A-Za-z_]\w*$/;

/** A command, with its folder, variables and parameters. */
export function readLaunch(
  fields: LaunchFields,
  rules: LaunchRules,
  { files, findings }: Reading,
): (Launch & Pick<LeafSpec, 'params'>) | undefined {
  const command = readCommand(fields, findings);
  const env = namedEntries(fields.get('env'), findings).flatMap(([name, { node }]) => {
    const value = readScalar(node, { kind: 'text' }, quoted(name), findings);
    return value === undefined ? [] : { name, value: String(value), at: node.at };
  });
  const declared = namedEntries(fields.get('params'), findings);
  const params = declared.flatMap(([name, entry]) => readParameter(name, entry, rules, findings));
  if (command === undefined) return undefined;
  checkPlaceholders([...command, ...env], declared, rules, findings);
  return {
    command: command.map(({ value }) => value),
    folder: files.identify(files.resolve(fields.get('folder') ?? '.', fields.at('command').file)),
    env: Object.fromEntries(env.map(({ name, value }) => [name, value])),
    params: Object.fromEntries(params),
  };
}

const isReserved = (name: string, { supplied }: LaunchRules): boolean =>
  supplied.includes(name) || Object.hasOwn(MEMBER_SETTINGS, name);

function readCommand(
  fields: LaunchFields,
  findings: Findings,
): readonly Located<string>[] | undefined {
  const command = fields.get('command');
  if (command === undefined) return undefined;
  const executable = command.at(0);
  if (!executable?.value.trim()) {
    findings.error(fields.at('command'), '"command" needs the program to run as its first item');
    return undefined;
  }
  if (placeholdersIn(executable.value).length > 0) {
    findings.error(executable.at, 'the program itself cannot be a placeholder; only its arguments');
  } else if (command.length === 1 && /^[^/\\]+\s/.test(executable.value)) {
    const items = executable.value.trim().split(/\s+/).map(quoted).join(', ');
    findings.error(executable.at, `no shell splits this command; write it as [${items}]`);
  }
  return command;
}

function namedEntries(table: TomlTable | undefined, findings: Findings): [string, TomlEntry][] {
  return [...(table?.entries ?? [])].filter(([name, { keyAt }]) => {
    const rule = 'must be letters, digits and "_", and not start with a digit';
    if (!NAME.test(name)) findings.error(keyAt, `the name ${quoted(name)} ${rule}`);
    return NAME.test(name);
  });
}

function readParameter(
  name: string,
  { node, keyAt }: TomlEntry,
  rules: LaunchRules,
  findings: Findings,
): [[string, ParameterValue]] | [] {
  if (isReserved(name, rules)) {
    findings.error(keyAt, `${quoted(name)} is reserved; give the parameter another name`);
    return [];
  }
  const given = node.kind === 'scalar' ? node.value : undefined;
  if (typeof given !== 'number' && typeof given !== 'boolean' && typeof given !== 'string') {
    const kinds = 'a number, true, false or text';
    findings.error(node.at, `${quoted(name)} must be ${kinds}, not ${describeNode(node)}`);
    return [];
  }
  if (Number.isInteger(given) && !Number.isSafeInteger(given)) {
    findings.error(node.at, `${quoted(name)} is too large to keep exactly; put it in quotes`);
    return [];
  }
  const value = readScalar(node, declarationOf(name, given), quoted(name), findings);
  return value === undefined ? [] : [[name, value]];
}

/** A parameter that the program never gets would make every point of a sweep the same bot. */
function checkPlaceholders(
  texts: readonly Located<string>[],
  declared: readonly [string, TomlEntry][],
  rules: LaunchRules,
  findings: Findings,
): void {
  const known = [...rules.supplied, ...declared.map(([name]) => name)];
  const meant = new Set<string | undefined>();
  for (const { value, at } of texts) {
    for (const name of placeholdersIn(value)) {
      const nearest = known.includes(name) ? name : nearestName(name, known);
      meant.add(nearest);
      if (nearest === name) continue;
      const advice = `; set it under [${rules.heading}.params], or write {{${name}}} for the text itself`;
      const hint = value.includes(`\${${name}}`)
        ? '; no shell fills in variables'
        : didYouMean(nearest);
      findings.error(at, `unknown placeholder {${name}}${hint || advice}`);
    }
  }
  for (const [name, { keyAt }] of rules.isEachParameterPlaced ? declared : []) {
    if (meant.has(name) || isReserved(name, rules)) continue;
    const advice = `put {${name}} in "command", or in a value under [${rules.heading}.env]`;
    findings.error(keyAt, `${quoted(name)} never reaches the program; ${advice}`);
  }
}
