import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { botReferencesIn } from '../../../engine/config/assist/bot-references.ts';
import { editToml } from '../../../engine/config/edit/edit-toml.ts';
import { claimDistinctName } from '../../../engine/config/read/distinct-name.ts';
import { baseNameOf } from '../../../engine/config/read/reading.ts';
import { Findings } from '../../../engine/config/toml/findings.ts';
import { parseToml } from '../../../engine/config/toml/toml-tree.ts';
import { parseRequest } from '../../../engine/grid/protocol/request.ts';
import { spotTestKeysOf } from '../../../engine/grid/spot-tests/write-spot-test.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { checkConfig } from '../../host/load-config.ts';
import { filesReferredTo, referenceTo } from '../../host/workspace/references.ts';
import { CONFIG_ENDING, FILE_FOLDERS } from '../../host/workspace/workspace-names.ts';
import type { Workspace } from '../../host/workspace/workspace.ts';
import type { NewSpotTest, TestedFile } from '../../ipc/features/editor.ts';
import type { Services } from '../services.ts';
import { rewrite } from './file-changes.ts';

/** `text` stands in for the file at `path`. */
export function testsOf(
  services: Services,
  { path, text, kind }: { path: string; text: string; kind: 'bot' | 'test' },
): Promise<TestedFile[]> {
  const { current } = services.workspace;
  const edited = current.access.resolve(path);
  const paths = kind === 'test' ? [path] : filesTesting(current, path);
  return Promise.all(paths.map((one) => tested(services, one, { edited, text })));
}

async function tested(
  { workspace, registry, queries, plugins, bots }: Services,
  path: string,
  { edited, text }: { edited: string; text: string },
): Promise<TestedFile> {
  try {
    const file = workspace.current.access.resolve(path);
    const { resolved, diagnostics } = checkConfig(file, registry, text, edited);
    if (!resolved) throw new InputError(workspace.current.withShortPaths(diagnostics.slice(0, 1)));
    if (!('spots' in resolved) || !resolved.bot) throw new InputError('It names no bot to test.');
    const { bot, spots } = resolved;
    plugins.requireSavedCode([bot]);
    const { id, served } = bots.add(bot);
    if (served?.unallowed.length)
      throw new InputError('The bot is served: allow it in Ranges first.');
    return { path, spots: await queries.quick('spotTests', { ...bots.permitted(id), spots }) };
  } catch (error) {
    return { path, spots: [], obstacle: messageOf(error) };
  }
}

/** The workspace's tests that name a bundled bot or a file. */
function filesTesting(workspace: Workspace, bot: string): string[] {
  const names = (path: string): boolean => {
    const text = workspace.readIfAble(path)?.text ?? '';
    return isFile(bot)
      ? filesReferredTo(text, join(workspace.root, path)).includes(workspace.access.resolve(bot))
      : botReferencesIn(text).includes(bot);
  };
  return workspace.list().flatMap(({ kind, path }) => (kind === 'test' && names(path) ? path : []));
}

const isFile = (bot: string): boolean => bot.toLowerCase().endsWith(CONFIG_ENDING);

export function addSpotTest(
  services: Services,
  { bot, request, holding, expect }: NewSpotTest,
): string {
  const { current } = services.workspace;
  const spot = spotTestKeysOf(parseRequest(request).hand, holding, expect);
  const existing = filesTesting(current, bot).at(0);
  if (existing === undefined) {
    const holder = join(current.root, FILE_FOLDERS.test, CONFIG_ENDING);
    const reference = isFile(bot) ? referenceTo(current.access.resolve(bot), holder) : bot;
    const text = stringify({ bot: reference, spots: [spot] });
    return current.create('test', freeName(current, baseNameOf(bot)), text);
  }
  const withSpot = (text: string): string =>
    editToml(text, [[['spots', spotsIn(text, existing)], spot]]);
  // Tried first, so that a fault in the unsaved text leaves the file as it was.
  const draft = services.drafts.find(existing);
  if (draft) withSpot(draft.text);
  rewrite(services, existing, withSpot);
  return existing;
}

function spotsIn(text: string, path: string): number {
  const findings = new Findings();
  const root = parseToml(path, text, findings);
  if (root === undefined) throw new InputError(findings.sorted());
  const spots = root.entries.get('spots')?.node;
  return spots?.kind === 'list' ? spots.items.length : 0;
}

function freeName(workspace: Workspace, name: string): string {
  const taken = workspace.list().flatMap((one) => (one.kind === 'test' ? one.name : []));
  return claimDistinctName(name, new Set(taken));
}
