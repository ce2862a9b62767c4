/** A workspace starts with a copy of each bundled bot, but a bare name still means the bundled one. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  botReferencesIn,
  withBotReferences,
} from '../../../engine/config/assist/bot-references.ts';
import { LIMITS } from '../../../engine/config/limits.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { readTextFile } from '../files/text-files.ts';
import { bundledBotNames, checkConfig, loadBot } from '../load-config.ts';
import { filesReferredTo, referenceTo } from './references.ts';
import { CONFIG_ENDING, FILE_FOLDERS } from './workspace-names.ts';

/** A text, and the absolute paths of its file and its workspace. */
interface Holder {
  readonly root: string;
  readonly file: string;
  readonly text: string;
}

const copyOf = (name: string, root: string): string =>
  join(root, FILE_FOLDERS.bot, name + CONFIG_ENDING);

/** The text with the workspace's copies in place of these bundled bots. */
export function usingCopies({ root, file, text }: Holder, names: readonly string[]): string {
  return withBotReferences(text, (written) =>
    names.includes(written) ? referenceTo(copyOf(written, root), file) : undefined,
  );
}

/** The bundled bots that a text names, and of which it could use the workspace's copy. */
export function copiedBots({ root, file, text }: Holder): string[] {
  const bundled = bundledBotNames();
  const alsoUsed = filesReferredTo(text, file);
  return botReferencesIn(text).filter((name) => {
    if (!bundled.includes(name)) return false;
    const copy = copyOf(name, root);
    // A file that names both means to compare them.
    return existsSync(copy) && !alsoUsed.includes(copy) && !leadsTo(copy, file);
  });
}

/** Those of `copiedBots` whose copy plays otherwise, or is broken. */
export function editedCopies(holder: Holder, registry: StrategyRegistry): string[] {
  return copiedBots(holder).filter((name) => {
    const { resolved } = checkConfig(copyOf(name, holder.root), registry);
    const bundled = loadBot(name, holder.root, registry);
    return !isDeepStrictEqual({ ...resolved, name }, { ...bundled, name });
  });
}

/** Whether a bot is `file` or extends it, so that `file` cannot extend it in turn. */
function leadsTo(bot: string, file: string, depth = 0): boolean {
  if (bot === file) return true;
  if (depth === LIMITS.extendsDepth) return false;
  try {
    const parent = filesReferredTo(readTextFile(bot, LIMITS.fileMegabytes), bot).at(0);
    return parent !== undefined && leadsTo(parent, file, depth + 1);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
