import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { checkConfig, fileNamed } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { EXIT } from '../exit-codes.ts';
import { print, printJson, tell } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface CheckOptions extends PluginOptions {
  readonly json?: boolean;
}

export async function check(files: readonly string[], options: CheckOptions): Promise<void> {
  const { registry } = await loadPlugins(options.plugin ?? []);
  const results = files.map((file) => {
    const { kind = null, diagnostics, resolved } = checkConfig(fileNamed(file), registry);
    return { file, kind, ok: resolved !== undefined, diagnostics };
  });

  // A faulty bot is shown once, however many of the files refer to it.
  const messages = results.flatMap(({ diagnostics }) => diagnostics.map(formatDiagnostic));
  for (const message of new Set(messages)) tell(message);

  if (options.json) printJson(results);
  else
    for (const { file, kind, ok } of results) print(`${file}: ${ok ? `valid ${kind}` : 'invalid'}`);
  if (results.some(({ ok }) => !ok)) process.exitCode = EXIT.invalidInput;
}
