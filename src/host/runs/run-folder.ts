import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { LIMITS } from '../../../engine/config/limits.ts';
import { formatBot } from '../../../engine/config/write/write-config.ts';
import { FOUND_BOT_FILE } from '../../../engine/kinds/kind.ts';
import { configFilesOf, type Experiment, type Results } from '../../../engine/kinds/kinds.ts';
import { whyTooLarge } from '../../../engine/kinds/stored-size.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { isLeftoverData } from '../data-files/run-data.ts';
import { checksumOf } from '../files/checksum.ts';
import { replaceFile } from '../files/replace-file.ts';
import { errorCodeOf, fileError, onFile, readTextFile } from '../files/text-files.ts';
import { fromFormat1 } from './format-1.ts';
import { RUN_FORMAT, THIS_ENGINE, type RunManifest } from './manifest.ts';

const MANIFEST_FILE = 'run.json';
/** The experiment, and room for the rest. */
const MANIFEST_MEGABYTES = LIMITS.experimentMegabytes + 1;

export const manifestFileOf = (folder: string): string => join(folder, MANIFEST_FILE);

export const logFileOf = (folder: string): string => join(folder, 'batches.jsonl');

/** Holds the experiment as TOML that needs no other file, to read or to run again. */
export const configFolderOf = (folder: string): string => join(folder, 'config');

/** Written when a run that arrives at a bot is complete. */
export const foundBotFileOf = (folder: string): string => join(folder, FOUND_BOT_FILE);

/** Results as scripts get them: with their folder, and a complete training's bot. */
export function withFiles(
  folder: string,
  results: Results,
): Results & { runDir: string; botFile?: string } {
  const isTrained = results.kind === 'training' && results.complete;
  return { runDir: folder, ...(isTrained && { botFile: foundBotFileOf(folder) }), ...results };
}

export const isRunFolder = (folder: string): boolean => existsSync(manifestFileOf(folder));

/** Makes a new folder under `parent`, named after the time and the experiment. */
export function makeRunFolder(parent: string, name: string, now = new Date()): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.slice(0, 19).replace('T', '-').replaceAll(':', '');
  const slug =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'run';
  mkdirSync(parent, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const folder = join(parent, `${stamp}-${slug}${attempt === 1 ? '' : `-${attempt}`}`);
    try {
      mkdirSync(folder);
      return folder;
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}

const isLeftover = (folder: string, name: string): boolean =>
  /^(writer\..*\.lock|run\.json\.\d+)$/.test(name) || isLeftoverData(folder, name);

/** Refuses a folder that holds anything, apart from what a start that was cut short leaves. */
export function requireUnused(folder: string): void {
  if (isRunFolder(folder)) {
    throw fileError(folder, 'this folder already holds a run; resume it, or choose another folder');
  }
  if (!readdirSync(folder).every((name) => isLeftover(folder, name))) {
    throw fileError(folder, 'this folder is not empty; a run needs a folder of its own');
  }
}

export function writeManifest(folder: string, manifest: RunManifest): void {
  const stored = { ...manifest, check: checksumOf(JSON.stringify(manifest.experiment)) };
  const fault = whyTooLarge(manifest.experiment);
  if (fault !== undefined) throw fileError(folder, fault);
  replaceFile(manifestFileOf(folder), `${JSON.stringify(stored, null, 2)}\n`);
}

export function writeConfigCopy(folder: string, experiment: Experiment): void {
  for (const { path, text } of configFilesOf(experiment)) {
    const file = join(configFolderOf(folder), path);
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, text);
  }
}

/** An existing file is left alone, because the user may have edited it. */
export function writeFoundBot(folder: string, bot: BotSpec, verdict: string): void {
  const file = foundBotFileOf(folder);
  if (!existsSync(file)) replaceFile(file, `# ${verdict}\n${formatBot(bot)}`);
}

const STORED_FILE = { file: z.string(), checksum: z.string() };

/** The experiment needs no schema: its checksum shows that it is what this program wrote. */
const STORED_MANIFEST = z.object({
  format: z.int(),
  id: z.optional(z.string()),
  hasUnmarkedRecords: z.optional(z.literal(true)),
  engine: z.object({ version: z.string(), signature: z.string() }),
  revisions: z.optional(z.record(z.string(), z.int())),
  createdAt: z.iso.datetime(),
  experiment: z.custom<Experiment>((value) => value instanceof Object),
  plugins: z.array(
    z.object({ ...STORED_FILE, ownChecksum: z.optional(z.string()), types: z.array(z.string()) }),
  ),
  programFiles: z.optional(z.array(z.object(STORED_FILE))),
  check: z.string(),
});

export function readManifest(folder: string): RunManifest {
  if (!isRunFolder(folder)) throw fileError(folder, whyNoRun(folder));
  const file = manifestFileOf(folder);
  const { stored, check } = parseManifest(file);
  if (typeof stored.format === 'number' && stored.format > RUN_FORMAT) {
    throw fileError(
      file,
      `this run has format ${stored.format}, but Holdem Lab ${THIS_ENGINE.version} reads formats ` +
        `up to ${RUN_FORMAT}; open it with a newer version`,
    );
  }
  const { data } = STORED_MANIFEST.safeParse(stored);
  // The log's sums mean something only for the very experiment that produced them.
  if (data?.check !== check) {
    throw fileError(file, 'the file has been edited or damaged, so the run cannot be trusted');
  }
  const { id, revisions } = data;
  if (data.format === 1) return fromFormat1(data);
  if (id !== undefined && revisions !== undefined) return { ...data, id, revisions };
  throw fileError(file, 'the file is damaged: it lacks "id" or "revisions"');
}

function whyNoRun(folder: string): string {
  const names = onFile(folder, () => (existsSync(folder) ? readdirSync(folder) : undefined));
  if (names === undefined) return 'no such folder';
  return names.length > 0 && names.every((name) => isLeftover(folder, name))
    ? 'this run was stopped before it had begun; start it again, in this folder if you like'
    : `this is not a run folder: it has no ${MANIFEST_FILE}`;
}

/** `check` is the checksum that the experiment has now. */
function parseManifest(file: string): { stored: Record<string, unknown>; check: string } {
  const text = readTextFile(file, MANIFEST_MEGABYTES);
  try {
    const stored = { ...(JSON.parse(text) as Record<string, unknown>) };
    return { stored, check: checksumOf(JSON.stringify(stored.experiment ?? null)) };
  } catch (error) {
    throw fileError(file, `the file is damaged: ${messageOf(error)}`);
  }
}
