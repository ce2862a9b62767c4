import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { formatDiagnostic, InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { fileError } from '../../host/files/text-files.ts';
import {
  hasChecksum,
  pluginsUsedBy,
  type DescribedPlugins,
  type Plugin,
} from '../../host/plugins/plugin-identity.ts';
import { hasChanged, pluginAsSaved, requireUnchanged } from '../../host/plugins/plugins.ts';
import type { PluginStatus } from '../../ipc/features/plugins.ts';
import type { RunLibrary } from '../runs/run-library.ts';
import type { Shell } from '../shell/shell.ts';
import { LiveRegistry } from './live-registry.ts';

type Approval = Pick<Plugin, 'file' | 'checksum'>;

interface Needs extends Shell {
  readonly runs: RunLibrary;
  readonly pool: { plugins: readonly Plugin[] };
  /** Loads them in a process of their own, and throws if that fails, hangs or ends it. */
  readonly describe: (files: readonly string[]) => Promise<DescribedPlugins>;
}

const MODULE_TYPE = {
  name: 'JavaScript or TypeScript module',
  extensions: ['mjs', 'js', 'mts', 'ts'],
};

function reasonOf(error: unknown): string {
  if (!(error instanceof InputError)) return messageOf(error);
  const [first] = error.diagnostics;
  return first.span
    ? formatDiagnostic({ ...first, file: basename(first.file ?? '') })
    : first.message;
}

/** The plug-ins that the user has approved. An approval is for one file with one content. */
export class PluginLibrary {
  readonly registry = new LiveRegistry();
  readonly #needs: Needs;
  #failures = new Map<string, string>();
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  list(): PluginStatus[] {
    return this.#approvals.map(({ file }) => ({
      file,
      types: this.#needs.pool.plugins.find((one) => one.file === file)?.types ?? [],
      failure: this.#failures.get(file),
    }));
  }

  async loadApproved(): Promise<void> {
    if (this.#approvals.length === 0) return;
    await this.#inTurn(() => this.#load());
    for (const [file, failure] of this.#failures) {
      this.#needs.notices.add(`${basename(file)} is not loaded: ${failure}. See File > Settings.`);
    }
  }

  async add(): Promise<void> {
    const file = await this.#needs.desktop.pickFile('Add a plug-in', MODULE_TYPE);
    if (file !== undefined) await this.#inTurn(() => this.#approve(file));
  }

  reload(file: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#approvalOf(file)) throw fileError(file, 'this is not one of your plug-ins');
      await this.#approve(file);
    });
  }

  /**
   * Gives what `load` does with the plug-ins as they are saved. If it needs one that has been edited,
   * the user is asked whether to run the new code.
   */
  async withSavedCode<Loaded>(
    load: () => Loaded | Promise<Loaded>,
    botsOf: (loaded: Loaded) => readonly BotSpec[],
  ): Promise<Loaded> {
    await this.#lastChange;
    const editedFor = (loaded: Loaded): Plugin[] =>
      pluginsUsedBy(botsOf(loaded), this.#needs.pool.plugins).filter(hasChanged);
    let edited: readonly Approval[];
    try {
      const loaded = await load();
      edited = editedFor(loaded);
      if (edited.length === 0) return loaded;
    } catch (error) {
      // The edit may be what adds the missing type or parameter.
      edited = this.#approvals.filter((one) => existsSync(one.file) && hasChanged(one));
      if (edited.length === 0) throw this.#explained(error);
    }
    for (const { file } of edited) await this.reload(file);
    try {
      const loaded = await load();
      requireUnchanged(editedFor(loaded));
      return loaded;
    } catch (error) {
      throw this.#explained(error);
    }
  }

  /** For work that the user has not asked for, and that must so ask no question. */
  requireSavedCode(bots: readonly BotSpec[]): void {
    requireUnchanged(pluginsUsedBy(bots, this.#needs.pool.plugins));
  }

  remove(file: string): Promise<void> {
    return this.#inTurn(() => this.#change(this.#approvals.filter((one) => one.file !== file)));
  }

  get #approvals(): readonly Approval[] {
    return this.#needs.settings.current.plugins;
  }

  /** A type is unknown when its plug-in has failed, so that failure is the cause. */
  #explained(error: unknown): unknown {
    if (!(error instanceof InputError) || !error.message.includes('unknown strategy type'))
      return error;
    const causes = [...this.#failures].flatMap(
      ([file, why]) => fileError(basename(file), why).diagnostics,
    );
    return new InputError([...causes, ...error.diagnostics]);
  }

  #approvalOf(file: string): Approval | undefined {
    return this.#approvals.find((one) => one.file === file);
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    const result = this.#lastChange.then(change);
    this.#lastChange = result.catch(() => undefined);
    return result;
  }

  async #approve(file: string): Promise<void> {
    const [earlier, approval] = [
      this.#approvalOf(file),
      { file, checksum: pluginAsSaved(file).checksum },
    ];
    const question = {
      message: `Run ${earlier ? 'the changed ' : ''}${basename(file)} as code?`,
      detail: `${file}\n\nIt runs now and at each start, and can do whatever you can on this computer. Load it only if you trust its author.`,
      action: 'Load Plug-in',
    };
    const isApproved = earlier?.checksum === approval.checksum;
    if (!isApproved && !(await this.#needs.desktop.confirm(question))) return;
    const kept = this.#approvals.map((one) => (one === earlier ? approval : one));
    await this.#change(earlier ? kept : [...kept, approval]);
  }

  async #change(plugins: Approval[]): Promise<void> {
    // A run must be played by the same code from start to end.
    if (!(await this.#needs.runs.stopAllWithConsent('Change Plug-ins'))) return;
    this.#needs.settings.update({ plugins });
    await this.#load();
  }

  /** One by one, so that a failure leaves the others loaded. */
  async #load(): Promise<void> {
    const failures = new Map<string, string>();
    let loaded: DescribedPlugins = { plugins: [], strategies: bundledRegistry().describe() };
    for (const approval of this.#approvals) {
      const plugins = [...loaded.plugins, approval];
      try {
        plugins.forEach(refuseIfChanged);
        const described = await this.#needs.describe(plugins.map(({ file }) => file));
        plugins.forEach(refuseIfChanged);
        loaded = described;
      } catch (error) {
        failures.set(approval.file, reasonOf(error));
      }
    }
    this.#failures = failures;
    this.registry.current = loaded.strategies;
    this.#needs.pool.plugins = loaded.plugins;
    this.#needs.desktop.emit('plugins.changed', undefined);
  }
}

function refuseIfChanged({ file, checksum }: Approval): void {
  if (hasChecksum(pluginAsSaved(file), checksum)) return;
  throw fileError(file, 'it has changed since you approved it; reload it to run the new code');
}
