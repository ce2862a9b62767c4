import { accepts, expectationOf } from '../../../engine/config/toml/scalars.ts';
import type { Subject } from '../../../engine/experiments/plan/plan.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import { type BotSpec, withSetting } from '../../../engine/strategy/bot-spec.ts';
import type { ParameterValue } from '../../../engine/strategy/parameters.ts';
import { checkConfig, loadBot } from '../../host/load-config.ts';
import { fileError } from '../../host/files/text-files.ts';
import type { BotSetting, BotSource } from '../../ipc/features/ranges.ts';
import type { Services } from '../services.ts';

export async function subjectsOf(
  { runs }: Services,
  run: string,
  table?: number,
): Promise<readonly Subject[]> {
  return (await runs.open(run)).tableAt(table).subjects;
}

/** `reference` is a bundled bot's name or a file's path. */
export function botNamed({ registry, workspace }: Services, reference: string): BotSpec {
  const { access, root } = workspace.current;
  const isFile = reference.toLowerCase().endsWith('.toml');
  return loadBot(isFile ? access.resolve(reference) : reference, root, registry);
}

/** `unsavedText` stands in for a bot's file. */
export async function botFrom(
  services: Services,
  source: BotSource,
  unsavedText?: string,
): Promise<BotSpec> {
  const { registry, workspace } = services;
  if ('bundled' in source) return loadBot(source.bundled, workspace.current.root, registry);
  if ('run' in source) {
    const subject = (await subjectsOf(services, source.run, source.table)).find(({ key, name }) =>
      [key, name].includes(source.subject),
    );
    if (!subject) throw fileError(source.run, `it has no player or point "${source.subject}"`);
    return { ...subject.bot, name: subject.name };
  }
  const file = workspace.current.access.resolve(source.path);
  const { resolved, diagnostics } = checkConfig(file, registry, unsavedText);
  if (resolved === undefined) throw new InputError(workspace.current.withShortPaths(diagnostics));
  if ('kind' in resolved) throw fileError(source.path, `this is a ${resolved.kind}, not a bot`);
  return resolved;
}

export function withOverrides(
  bot: BotSpec,
  settings: readonly BotSetting[],
  overrides: Readonly<Record<string, ParameterValue>>,
): BotSpec {
  return Object.entries(overrides).reduce((changed, [path, value]) => {
    const declaration = settings.find((setting) => setting.path === path)?.declaration;
    if (!declaration) throw new InputError(`${bot.name} has no setting ${path}`);
    if (!accepts(declaration, value)) {
      throw new InputError(`${path} must be ${expectationOf(declaration)}, not ${String(value)}`);
    }
    if (declaration.kind === 'range') checkRange(path, String(value));
    return withSetting(changed, path, value);
  }, bot);
}

function checkRange(path: string, text: string): void {
  try {
    parseRange(text);
  } catch (error) {
    throw new InputError(`${path} is not a valid range: ${messageOf(error)}`);
  }
}
