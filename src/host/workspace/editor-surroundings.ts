import { dirname, resolve } from 'node:path';
import type { Surroundings } from '../../../engine/config/assist/schema.ts';
import { BUNDLED_PANELS } from '../../../engine/config/panel.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { bundledBotNames, loadBot } from '../load-config.ts';
import { referenceTo } from './references.ts';
import { FILE_FOLDERS, type FileKind } from './workspace-names.ts';
import type { Workspace } from './workspace.ts';

/** What the language services need to know for one request about `file`, which is absolute. */
export function surroundingsOf(
  file: string,
  workspace: Workspace,
  registry: StrategyRegistry,
): Surroundings {
  const folder = dirname(file);
  const [topFolder] = workspace.shortPathOf(file).split('/');
  const kinds = Object.keys(FILE_FOLDERS) as FileKind[];
  const bots = new Map<string, BotSpec | undefined>();

  const load = (reference: string): BotSpec | undefined => {
    try {
      return loadBot(reference, folder, registry);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };

  const referencesTo = (wanted: FileKind): string[] =>
    workspace
      .list()
      .filter(({ kind }) => kind === wanted)
      .map(({ path }) => resolve(workspace.root, path))
      .filter((other) => other !== file)
      .map((other) => referenceTo(other, file));
  return {
    expectedKind: kinds.find((kind) => FILE_FOLDERS[kind] === topFolder),
    strategies: registry.describe(),
    botReferences: () => [...bundledBotNames(), ...referencesTo('bot')],
    panelReferences: () => [...BUNDLED_PANELS, ...referencesTo('panel')],
    botAt(reference) {
      if (!bots.has(reference)) bots.set(reference, load(reference));
      return bots.get(reference);
    },
  };
}
