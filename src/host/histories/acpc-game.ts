import { LIMITS } from '../../../engine/config/limits.ts';
import { parseGameDefinition } from '../../../engine/formats/acpc/game-definition.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import { readTextFile } from '../files/text-files.ts';

/** The stakes in an ACPC dealer's `.game` file, if one is given. */
export function loadAcpcGame(file: string | undefined): HandSetup | undefined {
  return file === undefined
    ? undefined
    : parseGameDefinition(readTextFile(file, LIMITS.fileMegabytes), file);
}
