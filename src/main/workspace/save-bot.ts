import { basename } from 'node:path';
import { LIMITS } from '../../../engine/config/limits.ts';
import { formatBot } from '../../../engine/config/write/write-config.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { dataUsedBy } from '../../../engine/strategy/data-reference.ts';
import { requirePinned } from '../../host/data-files/pin-data.ts';
import { keepCopies } from '../../host/data-files/write-data.ts';
import {
  CONFIG_ENDING,
  configFileName,
  FILE_FOLDERS,
} from '../../host/workspace/workspace-names.ts';
import type { Workspace } from '../../host/workspace/workspace.ts';

/**
 * Adds a bot to the workspace, and gives its path. Every setting is spelt out and its data is copied,
 * so that no other file or default can change it. `origin` heads the file as a comment.
 */
export function saveBot(
  workspace: Workspace,
  bot: BotSpec,
  typedName: string,
  origin?: string,
): string {
  const name = basename(configFileName(typedName), CONFIG_ENDING);
  if (name.length > LIMITS.nameLength) {
    throw new InputError(`A bot's name has at most ${LIMITS.nameLength} characters.`);
  }
  const data = dataUsedBy([bot]);
  data.forEach(requirePinned);
  // A line break in it would end the comment.
  const comment = origin === undefined ? '' : `# ${origin.replace(/\p{Cc}/gu, ' ')}\n`;
  const path = workspace.create('bot', typedName, comment + formatBot({ ...bot, name }));
  keepCopies(workspace.access.resolve(FILE_FOLDERS.bot), data);
  return path;
}
