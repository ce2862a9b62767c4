import { FRAMEWORK_TYPES } from '../../../engine/config/bot-keys.ts';
import { eitherOf } from '../../../engine/config/wording.ts';
import type { Parameter } from '../../../engine/strategy/parameters.ts';
import type { StrategyDescription } from '../../../engine/strategy/registry.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { print, printJson } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface StrategiesOptions extends PluginOptions {
  readonly json?: boolean;
}

export async function listStrategies(
  type: string | undefined,
  { json, plugin = [] }: StrategiesOptions,
): Promise<void> {
  const { registry } = await loadPlugins(plugin);
  const all = [...registry.describe(), ...FRAMEWORK_TYPES];
  // The registry words the refusal of an unknown type.
  const listed =
    type === undefined ? all : [all.find((one) => one.type === type) ?? registry.get(type)];
  if (json) printJson(listed.map(asJson));
  else print(listed.map(asText).join('\n\n'));
}

function asJson({ type, summary, parameters }: StrategyDescription): object {
  return {
    type,
    summary,
    parameters: Object.entries(parameters).map(([name, declaration]) => ({
      name,
      min: null,
      max: null,
      ...declaration,
    })),
  };
}

function asText({ type, summary, parameters }: StrategyDescription): string {
  const entries = Object.entries(parameters);
  const groups = new Set(entries.map(([, { group }]) => group));
  const sections = [...groups].flatMap((group) => [
    `  ${group}`,
    ...entries
      .filter(([, declaration]) => declaration.group === group)
      .flatMap(([name, declaration]) => [
        `    ${name} = ${JSON.stringify(declaration.default)}  (${factsOf(declaration).join('; ')})`,
        `        ${declaration.help}`,
      ]),
  ]);
  return [`${type}: ${summary}`, ...sections].join('\n');
}

function factsOf(declaration: Parameter): string[] {
  const { activeWhen = {}, aliases = [] } = declaration;
  return [
    legalValuesOf(declaration),
    ...Object.entries(activeWhen).map(
      ([name, value]) => `only while ${name} = ${JSON.stringify(value)}`,
    ),
    ...aliases.map((alias) => `also spelt ${alias}`),
  ];
}

function legalValuesOf(declaration: Parameter): string {
  switch (declaration.kind) {
    case 'number':
    case 'integer':
      return `${declaration.min} to ${declaration.max}, ${declaration.unit}`;
    case 'boolean':
      return 'true or false';
    case 'choice':
      return eitherOf(declaration.options);
    case 'range':
      return 'a range';
    case 'data':
      return "a bundled data file's name, or a path ending in .cfr";
    case 'text':
      return 'text';
  }
}
