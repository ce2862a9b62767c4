import type { SpotOutcome } from '../../../engine/grid/spot-tests/spot-test.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { fileError } from '../../host/files/text-files.ts';
import { loadBot, loadSpotTests } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { DECISION_TASKS } from '../../host/tasks/decision-tasks.ts';
import { inThisThread } from '../../host/tasks/task.ts';
import { permitByFlags } from '../consent.ts';
import { EXIT } from '../exit-codes.ts';
import { print, printJson, tell } from '../output.ts';
import type { ConsentFlags } from '../play-flags.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface TestOptions extends PluginOptions, ConsentFlags {
  readonly bot?: string;
  readonly json?: boolean;
}

export async function test(files: readonly string[], options: TestOptions): Promise<void> {
  const { registry } = await loadPlugins(options.plugin ?? []);
  const chosen = options.bot === undefined ? undefined : loadBot(options.bot, '.', registry);
  const suites = files.map((file) => {
    const { bot: own, spots, warnings } = loadSpotTests(file, registry);
    for (const warning of warnings) tell(formatDiagnostic(warning));
    const bot = chosen ?? own;
    if (bot === undefined)
      throw fileError(file, 'it names no bot: add "bot" at its top, or use --bot');
    return { bot, spots, permit: permitByFlags([bot], options) };
  });
  const spots = suites.flatMap((suite) => DECISION_TASKS.spotTests(suite, inThisThread(registry)));
  const passed = spots.filter(({ ok }) => ok).length;
  const failed = spots.length - passed;
  if (options.json) printJson({ passed, failed, spots });
  else
    print([...spots.flatMap(describeFailures), `${passed} passed, ${failed} failed`].join('\n\n'));
  if (failed > 0) process.exitCode = EXIT.failed;
}

function describeFailures({ name, checks }: SpotOutcome): string[] {
  return checks
    .filter(({ ok }) => !ok)
    .map(
      ({ file, line, expected, actual }) =>
        `${file}:${line}: ${name}\n  expected: ${expected}\n  actual:   ${actual}`,
    );
}
