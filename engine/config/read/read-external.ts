import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import type { GroupSpec } from '../../strategy/bot-spec.ts';
import {
  DEALER_VALUES,
  declarationOf,
  EXTERNAL,
  type ExternalSpec,
  placeholdersIn,
} from '../../strategy/external-program.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { EXTERNAL_KEYS, MEMBER_SETTINGS } from '../bot-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings, Located } from '../toml/findings.ts';
import type { Reading } from './reading.ts';
import { describeNode, readScalar } from '../toml/scalars.ts';
import type { TomlEntry, TomlTable } from '../toml/toml-tree.ts';
import { quoted } from '../wording.ts';

type ExternalFields = Fields<typeof EXTERNAL_KEYS>;

const NAME = /^[A-Za-z_]\w*$/;
const RESERVED: readonly string[] = [...DEALER_VALUES, ...Object.keys(MEMBER_SETTINGS)];

/** A bot's `[external]` table. Reading it starts nothing. */
export function readExternal(
  table: TomlTable,
  { files, findings }: Reading,
): GroupSpec | undefined {
  const fields = new Fields(table, { keys: EXTERNAL_KEYS, title: '[external]' }, findings);
  const command = readCommand(fields, findings);
  const env = namedEntries(fields.get('env'), findings).flatMap(([name, { node }]) => {
    const value = readScalar(node, { kind: 'text' }, quoted(name), findings);
    return value === undefined ? [] : { name, value: String(value), at: node.at };
  });
  const declared = namedEntries(fields.get('params'), findings);
  const params = declared.flatMap(([name, entry]) => readParameter(name, entry, findings));
  if (command === undefined) return undefined;
  checkPlaceholders([...command, ...env], declared, findings);

  const number = (
    key: 'reply_seconds' | 'start_seconds' | 'match_hands' | 'max_forfeits',
  ): number => fields.get(key) ?? EXTERNAL_KEYS[key].default;
  const member: ExternalSpec = {
    id: EXTERNAL,
    type: EXTERNAL,
    weight: 1,
    foldIsNotApplicable: false,
    params: Object.fromEntries(params),
    program: {
      command: command.map(({ value }) => value),
      folder: files.identify(files.resolve(fields.get('folder') ?? '.', table.at.file)),
      env: Object.fromEntries(env.map(({ name, value }) => [name, value])),
      replySeconds: number('reply_seconds'),
      startSeconds: number('start_seconds'),
      matchHands: number('match_hands'),
      maxForfeits: number('max_forfeits'),
    },
  };
  return { voting: 'first_applicable', strategies: [member] };
}

function readCommand(
  fields: ExternalFields,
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
  findings: Findings,
): [[string, ParameterValue]] | [] {
  if (RESERVED.includes(name)) {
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
  findings: Findings,
): void {
  const known = [...DEALER_VALUES, ...declared.map(([name]) => name)];
  const meant = new Set<string | undefined>();
  for (const { value, at } of texts) {
    for (const name of placeholdersIn(value)) {
      const nearest = known.includes(name) ? name : nearestName(name, known);
      meant.add(nearest);
      if (nearest === name) continue;
      const advice = `; set it under [external.params], or write {{${name}}} for the text itself`;
      const hint = value.includes(`\${${name}}`)
        ? '; no shell fills in variables'
        : didYouMean(nearest);
      findings.error(at, `unknown placeholder {${name}}${hint || advice}`);
    }
  }
  for (const [name, { keyAt }] of declared) {
    if (meant.has(name) || RESERVED.includes(name)) continue;
    const advice = `put {${name}} in "command", or in a value under [external.env]`;
    findings.error(keyAt, `${quoted(name)} never reaches the program; ${advice}`);
  }
}
