import type { Panel } from '../../../engine/config/experiment.ts';
import { accepts, expectationOf } from '../../../engine/config/toml/scalars.ts';
import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { Subject } from '../../../engine/experiments/plan/plan.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import { withSetting, type BotSpec } from '../../../engine/strategy/bot-spec.ts';
import type { ParameterValue } from '../../../engine/strategy/parameters.ts';
import { fileError } from '../../host/files/text-files.ts';
import { checkConfig, loadBot, loadPanel } from '../../host/load-config.ts';
import type { GridMemory } from '../../host/tasks/grid-memory.ts';
import { Workspace } from '../../host/workspace/workspace.ts';
import type { BotSetting, BotSource, MemorySource } from '../../ipc/features/ranges.ts';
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
  return loadBot(reachable(workspace.current, reference), workspace.current.root, registry);
}

/** The same for a panel. */
export function panelNamed({ registry, workspace }: Services, reference: string): Panel {
  return loadPanel(reachable(workspace.current, reference), workspace.current.root, registry);
}

export function sourceNamed(reference: string): BotSource {
  return isPath(reference) ? { path: reference } : { bundled: reference };
}

const isPath = (reference: string): boolean => reference.toLowerCase().endsWith('.toml');

function reachable({ access }: Workspace, reference: string): string {
  return isPath(reference) ? access.resolve(reference) : reference;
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
  const { kind, resolved, diagnostics } = checkConfig(file, registry, unsavedText);
  if (resolved === undefined) throw new InputError(workspace.current.withShortPaths(diagnostics));
  if (!('strategies' in resolved)) throw fileError(source.path, `this is a ${kind}, not a bot`);
  return resolved;
}

export async function memoryFrom(services: Services, source: MemorySource): Promise<GridMemory> {
  if ('opponent' in source) {
    const opponent = await services.plugins.withSavedCode(
      () => botFrom(services, source.opponent),
      (bot) => [bot],
    );
    return { opponent };
  }
  const { run, table, tournament, hand, subject } = source;
  const stage = (await services.runs.open(run)).tableAt(table);
  if (!(stage instanceof MatchStage) || stage.plan.game.sessionHands === undefined) {
    throw fileError(run, 'it was not played in sessions, so its bots remember nothing');
  }
  return { experiment: stage.experiment, tournament, hand, subject };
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
