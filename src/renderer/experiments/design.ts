import { computed, inject, type InjectionKey, provide, shallowReactive, shallowRef } from 'vue';
import { type ConfigKind, configKindOf } from '../../../engine/config/config-kind.ts';
import { type Edit, editToml } from '../../../engine/config/edit/edit-toml.ts';
import {
  isSamePath,
  type KeyPath,
  pathOfSpan,
  startsWith,
} from '../../../engine/config/edit/key-path.ts';
import type { TomlValue } from '../../../engine/config/edit/toml-text.ts';
import type { Written } from '../../../engine/config/edit/written.ts';
import { Findings } from '../../../engine/config/toml/findings.ts';
import { parseToml } from '../../../engine/config/toml/toml-tree.ts';
import type { FileExperiment } from '../../../engine/kinds/read-config.ts';
import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import { useLoaded } from '../components/use-loaded.ts';
import { useDocuments } from '../editor/documents-store.ts';
import { call } from '../ipc.ts';
import { showToast } from '../shell/toasts.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import { Changeover, type Shelf } from './choices/changeover.ts';
import { saysTheSame, writtenIn } from './written-in.ts';

/** An open simulation or sweep. All that it shows is derived from the text, and reactive. */
export interface Design {
  readonly path: string;
  readonly text: string;
  readonly isToml: boolean;
  readonly kind: ConfigKind | undefined;
  readonly written: Written;
  readonly diagnostics: readonly Diagnostic[];
  readonly needsConsent: boolean;
  /** Present if the text can be run. */
  readonly experiment: FileExperiment | undefined;
  readonly bundledBots: readonly string[];
  readonly canUndo: boolean;
  /** Counts the changes that could not be made. A control may still show such a change. */
  readonly refusalCount: number;
  /** Those about the value at the path, or about anything in it unless `exactly`. */
  problemsAt(path: KeyPath, options?: { exactly: boolean }): Diagnostic[];
  set(path: KeyPath, value: TomlValue | undefined): void;
  edit(edits: readonly Edit[]): void;
  /** Goes from one choice to another, without losing what was typed for either. */
  choose(change: (file: Changeover) => void): void;
  undo(): void;
}

interface Step {
  readonly before: string;
  readonly after: string;
  /** The one value that it set, so that typing in a field makes one step. */
  readonly field?: KeyPath;
}

const DESIGN: InjectionKey<Design> = Symbol('design');
/** By file. They outlive the designer, so that a look at another file loses nothing. */
const SHELVES = new Map<string, Shelf>();

export function useDesign(): Design {
  const design = inject(DESIGN);
  if (!design) throw new Error('This component belongs inside a designer.');
  return design;
}

/** The document must be open. */
export function provideDesign(path: string): Design {
  const [documents, workspace] = [useDocuments(), useWorkspace()];
  const text = computed(() => documents.get(path)?.text ?? '');
  const root = computed(() => parseToml(path, text.value, new Findings()));
  const written = computed(() => writtenIn(text.value));
  const shelf = SHELVES.get(path) ?? (new Map() as Shelf);
  SHELVES.set(path, shelf);
  const refusalCount = shallowRef(0);
  const steps = shallowReactive<Step[]>([]);
  const bundledBots = shallowRef<readonly string[]>([]);
  void call('designer.bundledBots').then((names) => (bundledBots.value = names));

  const { value: checked } = useLoaded(
    // A bot that the text refers to may have changed.
    () => ({ text: text.value, tree: root.value, after: workspace.changeCount }),
    async ({ text, tree }) => {
      const { diagnostics, experiment, needsConsent } = await call('designer.check', {
        path,
        text,
      });
      const placed = diagnostics.map((diagnostic) => {
        const { file, span } = diagnostic;
        return { diagnostic, at: file === path && tree && span && pathOfSpan(tree, span) };
      });
      return { diagnostics, experiment, needsConsent, placed };
    },
  );

  /** Steps count only while nothing else, such as the editor, has changed the text. */
  const lastStep = computed(() => (steps.at(-1)?.after === text.value ? steps.at(-1) : undefined));

  /** `rewrite` gets the text from before the step, so a key that is erased and typed again stays put. */
  function takeStep(rewrite: (before: string) => string, field?: KeyPath): void {
    const last = lastStep.value;
    const continued = field && last?.field && isSamePath(field, last.field) ? last : undefined;
    const before = continued?.before ?? text.value;
    let after: string;
    try {
      after = rewrite(before);
    } catch {
      refusalCount.value++;
      const message =
        'This change does not fit the way the file is written. Make it in the editor.';
      return showToast({ message, isError: true });
    }
    if (continued) steps.pop();
    if (after !== before) steps.push({ before, after, field });
    documents.edit(path, after);
  }

  /** An earlier text that says the same has the user's own order, and each comment by its key. */
  function asWrittenEarlier(changed: string): string {
    let [later, found] = [text.value, changed];
    for (const { before, after } of steps.toReversed()) {
      if (after !== later) break;
      if (saysTheSame(before, changed)) found = before;
      later = before;
    }
    return found;
  }

  const design: Design = {
    path,
    get text() {
      return text.value;
    },
    get isToml() {
      return root.value !== undefined;
    },
    get kind() {
      return root.value && configKindOf(root.value);
    },
    get written() {
      return written.value;
    },
    get needsConsent() {
      return checked.value?.needsConsent ?? false;
    },
    get diagnostics() {
      return checked.value?.diagnostics ?? [];
    },
    get experiment() {
      return checked.value?.experiment;
    },
    get bundledBots() {
      return bundledBots.value;
    },
    get canUndo() {
      return lastStep.value !== undefined;
    },
    get refusalCount() {
      return refusalCount.value;
    },
    problemsAt: (wanted, options) =>
      (checked.value?.placed ?? [])
        .filter(({ at }) => at && (options?.exactly ? isSamePath : startsWith)(at, wanted))
        .map(({ diagnostic }) => diagnostic),
    set: (field, value) => takeStep((before) => editToml(before, [[field, value]]), field),
    edit: (edits) => takeStep((before) => editToml(before, edits)),
    choose: (change) =>
      takeStep((before) => {
        const file = new Changeover(before, shelf);
        change(file);
        return asWrittenEarlier(file.text);
      }),
    undo() {
      const step = lastStep.value && steps.pop();
      if (step) documents.edit(path, step.before);
    },
  };
  provide(DESIGN, design);
  return design;
}
