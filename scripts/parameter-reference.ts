// Writes docs/parameters.md from the declarations. With --check it only compares, for CI.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Parameter } from '../engine/strategy/parameters.ts';
import type { StrategyDescription } from '../engine/strategy/registry.ts';
import { EXIT } from '../src/cli/exit-codes.ts';
import { tell } from '../src/cli/output.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';

const PAGE = join(import.meta.dirname, '../docs/parameters.md');

const INTRODUCTION = `# Parameter reference

Every parameter of every bundled strategy. This page is generated from the declarations by
\`npx tsx scripts/parameter-reference.ts\`, and \`holdem-lab strategies\` prints the same facts. A bundled
bot's file may set other values than these defaults.`;

const code = (value: unknown): string => `\`${value === '' ? '""' : String(value)}\``;

function allowedValues(parameter: Parameter): string {
  switch (parameter.kind) {
    case 'boolean':
      return 'true or false';
    case 'choice':
      return parameter.options.map(code).join(', ');
    case 'range':
      return '[a range](ranges.md)';
    case 'data':
      return '[a data file](configuration.md#data-files)';
    case 'text':
      return 'text';
    default: {
      const { min, max, unit, sweep } = parameter;
      return `${min} to ${max}, ${unit}; worth sweeping from ${sweep[0]} to ${sweep[1]}`;
    }
  }
}

function describe([name, parameter]: [string, Parameter]): string {
  const { help, aliases = [], activeWhen = {} } = parameter;
  const notes = [
    ...Object.entries(activeWhen).map(
      ([other, value]) => `Read only while ${code(other)} is ${code(value)}.`,
    ),
    ...aliases.map((alias) => `Also spelt ${code(alias)}.`),
  ];
  const facts = `${code(name)} = ${code(parameter.default)} (${allowedValues(parameter)}).`;
  return `- ${[facts, help, ...notes].join(' ')}`;
}

function section({ type, summary, parameters }: StrategyDescription): string {
  const entries = Object.entries(parameters);
  const groups = [...new Set(entries.map(([, { group }]) => group))].map((group) => {
    const members = entries.filter(([, parameter]) => parameter.group === group);
    return `### ${group}\n\n${members.map(describe).join('\n')}`;
  });
  return [`## ${code(type)}`, summary, ...groups].join('\n\n');
}

const markdown = [INTRODUCTION, ...bundledRegistry().describe().map(section)].join('\n\n');
const page = await format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, 'utf8') !== page) {
  tell('docs/parameters.md is out of date. Run: npx tsx scripts/parameter-reference.ts');
  process.exitCode = EXIT.failed;
}
