import { basename } from 'node:path';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { Plugin } from '../../host/plugins/plugin-identity.ts';
import { checksumOfFile, loadPlugins } from '../../host/plugins/plugins.ts';
import { fileError } from '../../host/files/text-files.ts';
import type { PluginStatus } from '../../ipc/features/plugins.ts';
import { LiveRegistry } from './live-registry.ts';
import type { RunLibrary } from '../runs/run-library.ts';
import type { Shell } from '../shell/shell.ts';

type Approval = Pick<Plugin, 'file' | 'checksum'>;

interface Needs extends Shell {
  readonly runs: RunLibrary;
  readonly pool: { plugins: readonly Plugin[] };
  /** Loads them in a process of their own, and throws if that fails, hangs or ends it. */
  readonly tryOut: (plugins: readonly Plugin[]) => Promise<void>;
}

const MODULE_TYPE = { name: 'JavaScript module', extensions: ['mjs', 'js'] };

function reasonOf(error: unknown): string {
  return error instanceof InputError ? error.diagnostics[0].message : messageOf(error);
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

  remove(file: string): Promise<void> {
    return this.#inTurn(() => this.#change(this.#approvals.filter((one) => one.file !== file)));
  }

  get #approvals(): readonly Approval[] {
    return this.#needs.settings.current.plugins;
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
    const [earlier, approval] = [this.#approvalOf(file), { file, checksum: checksumOfFile(file) }];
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
    let loaded = await loadPlugins([]);
    for (const approval of this.#approvals) {
      const plugins = [...loaded.plugins, { ...approval, types: [] }];
      try {
        plugins.forEach(refuseIfChanged);
        await this.#needs.tryOut(plugins);
        plugins.forEach(refuseIfChanged);
        loaded = await loadPlugins(plugins.map(({ file }) => file));
      } catch (error) {
        failures.set(approval.file, reasonOf(error));
      }
    }
    this.#failures = failures;
    this.registry.current = loaded.registry;
    this.#needs.pool.plugins = loaded.plugins;
    this.#needs.desktop.emit('plugins.changed', undefined);
  }
}

function refuseIfChanged({ file, checksum }: Approval): void {
  if (checksumOfFile(file) === checksum) return;
  throw fileError(file, 'it has changed since you approved it; reload it to run the new code');
}
