/** Changes to files that reach into other files, or into unsaved text. */
import { dirname, join } from 'node:path';
import { baseNameOf } from '../../../engine/config/read/reading.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { filesReferredTo, redirected, relocated } from '../../host/workspace/references.ts';
import { configFileName } from '../../host/workspace/workspace-names.ts';
import { copiedText, renamedText } from '../../host/workspace/workspace-starters.ts';
import type { Services } from '../services.ts';

type Needs = Pick<Services, 'desktop' | 'workspace' | 'drafts'>;

/** The files that refer to this one, as they are saved or as they are being edited. */
export function referrersOf({ workspace: { current }, drafts }: Needs, path: string): string[] {
  const file = join(current.root, path);
  const refers = (holder: string): boolean =>
    [current.readIfAble(holder), drafts.find(holder)].some(
      (version) =>
        version && filesReferredTo(version.text, join(current.root, holder)).includes(file),
    );
  return current
    .list()
    .map((one) => one.path)
    .filter((holder) => holder !== path && refers(holder));
}

/** `to` is a path in the workspace, or a bundled bot's name. */
export function redirectReferrers(needs: Needs, from: string, to: string): void {
  const absolute = (path: string): string => join(needs.workspace.current.root, path);
  const target = to.includes('/') ? absolute(to) : to;
  for (const holder of referrersOf(needs, from)) {
    rewrite(needs, holder, (text) => redirected(text, absolute(holder), absolute(from), target));
  }
}

export function renameFile(needs: Needs, from: string, name: string): string {
  const { desktop, drafts } = needs;
  const { current } = needs.workspace;
  const wanted = current.shortPathOf(join(dirname(from), configFileName(name)));
  if (wanted !== from && drafts.find(wanted)) {
    throw new InputError(`${wanted} has unsaved changes in the editor. Save or close it first.`);
  }
  const to = current.rename(from, name);
  const draft = drafts.find(from);
  if (draft && to !== from) {
    drafts.keep({ ...draft, path: to });
    drafts.drop(from);
  }
  desktop.emit('files.renamed', { from, to });
  rewrite(needs, to, (text) => renamedText(text, baseNameOf(from), baseNameOf(to)));
  return to;
}

/** Writes the text of `from` at a path that the user picked, which is absolute. */
export function saveCopy(needs: Needs, from: string, to: string, text: string): string {
  const { current } = needs.workspace;
  const original = current.access.resolve(from);
  const copy = original === to ? text : copiedText(relocated(text, original, to), baseNameOf(to));
  current.access.grant(to);
  current.save(to, copy);
  return current.shortPathOf(to);
}

/** Makes one change both to the file and to its unsaved text, so that the two do not conflict. */
export function rewrite(needs: Needs, path: string, change: (text: string) => string): void {
  const { current } = needs.workspace;
  const before = current.readIfAble(path);
  if (before && change(before.text) !== before.text) current.save(path, change(before.text));
  const draft = needs.drafts.find(path);
  if (!draft) return;
  const isInStep = draft.revision === before?.revision;
  const revision = isInStep ? current.read(path).revision : draft.revision;
  const changed = { path, text: change(draft.text), revision };
  needs.drafts.keep(changed);
  needs.desktop.emit('drafts.changed', changed);
}
