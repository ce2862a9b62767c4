import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { editToml } from '../../../engine/config/edit/edit-toml.ts';
import { LIMITS } from '../../../engine/config/limits.ts';
import { Findings } from '../../../engine/config/toml/findings.ts';
import { parseToml } from '../../../engine/config/toml/toml-tree.ts';
import { BUNDLED_CONFIGS } from '../bundled-files.ts';
import { readTextFile } from '../files/text-files.ts';
import type { FileKind } from './workspace-names.ts';

const SIMULATION = `[game]
hands = 10000

[[players]]
bot = "cash_gen2_v4"
count = 3

[[players]]
bot = "cash_gen1"
count = 3
`;

const SWEEP = `[game]
seats = 6
hands = 10000

[sweep]
mode = "vs_baseline"
bot = "cash_gen2_v4"
fillers = ["cash_gen1"]
gauntlet = "standard"

[[sweep.parameters]]
path = "postflop.npot_raise_ceiling"
percent = 20
steps = 5
`;

/** A small valid file to start from. */
export function starterText(kind: FileKind, name: string): string {
  if (kind === 'bot') return `${stringify({ name, extends: 'cash_gen2_v4' })}\n[overrides]\n`;
  const copyOf = (bundled: string): string =>
    copiedText(readTextFile(join(BUNDLED_CONFIGS, bundled), LIMITS.fileMegabytes), name);
  if (kind === 'panel') return copyOf('panels/standard.toml');
  if (kind === 'training') return copyOf('training/example.toml');
  if (kind === 'test') return copyOf('tests/example.toml');
  return kind === 'sweep' ? SWEEP : SIMULATION;
}

function nameIn(text: string): unknown {
  const written = parseToml('', text, new Findings())?.entries.get('name')?.node;
  return written?.kind === 'scalar' ? written.value : undefined;
}

/** A copy that kept its original's `name` could not be told from it in any result. */
export function copiedText(text: string, name: string): string {
  return nameIn(text) === undefined ? text : editToml(text, [[['name'], name]]);
}

/** A `name` that only repeats the file's follows it. One that the user chose stays. */
export function renamedText(text: string, from: string, to: string): string {
  return nameIn(text) === from ? copiedText(text, to) : text;
}
