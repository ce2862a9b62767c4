import { InputError } from '../../../engine/problems/diagnostic.ts';

export const FILE_FOLDERS = {
  bot: 'bots',
  simulation: 'simulations',
  sweep: 'sweeps',
  panel: 'panels',
  training: 'training',
  test: 'tests',
} as const;

export type FileKind = keyof typeof FILE_FOLDERS;

export const CONFIG_ENDING = '.toml';

const MAX_NAME_BYTES = 200;

/** Windows's rules hold everywhere, because workspaces are shared between systems. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'The name is empty.'],
  [/^\./, 'A name that starts with a dot would be hidden.'],
  [/[<>:"/\\|?*\p{Cc}]/u, 'A file name cannot hold any of < > : " / \\ | ? *'],
  [/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i, 'Windows reserves this name.'],
];

/** The file name for what a user typed, with or without the ending. */
export function configFileName(typed: string): string {
  const stem = typed.trim().replace(/\.toml$/i, '');
  const fault = FAULTS.find(([pattern]) => pattern.test(stem));
  if (fault) throw new InputError(fault[1]);
  if (Buffer.byteLength(stem) > MAX_NAME_BYTES) throw new InputError('The name is too long.');
  return stem + CONFIG_ENDING;
}
