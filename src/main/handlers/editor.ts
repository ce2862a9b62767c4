import { complete } from '../../../engine/config/assist/complete.ts';
import { hover } from '../../../engine/config/assist/hover.ts';
import { outline } from '../../../engine/config/assist/outline.ts';
import type { Surroundings } from '../../../engine/config/assist/schema.ts';
import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import { surroundingsOf } from '../../host/workspace/editor-surroundings.ts';
import { checkConfig } from '../../host/load-config.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { editorMethods } from '../../ipc/features/editor.ts';
import type { Services } from '../services.ts';
import { addSpotTest, testsOf } from '../workspace/spot-tests.ts';

/** Pasting the wrong file can make thousands, and drawing them all would stall the window. */
const MOST_PROBLEMS = 200;

function mostUrgent(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  if (diagnostics.length <= MOST_PROBLEMS) return diagnostics;
  const rankOf = ({ severity }: Diagnostic): number => (severity === 'error' ? 0 : 1);
  return diagnostics.toSorted((one, other) => rankOf(one) - rankOf(other)).slice(0, MOST_PROBLEMS);
}

export function editorHandlers(services: Services): Handlers<typeof editorMethods> {
  const { workspace, registry } = services;
  const around = (path: string): Surroundings =>
    surroundingsOf(workspace.current.access.resolve(path), workspace.current, registry);

  return {
    'editor.check'({ path, text }) {
      const file = workspace.current.access.resolve(path);
      const { kind, diagnostics, resolved } = checkConfig(file, registry, text);
      const hasBots =
        resolved && !('spot' in resolved) && !('spots' in resolved) && !('plan' in resolved);
      return {
        kind,
        diagnostics: workspace.current.withShortPaths(mostUrgent(diagnostics)),
        problemCount: diagnostics.length,
        outline: resolved && (hasBots ? outline(text, resolved, around(path)) : []),
      };
    },
    'editor.test': (edited) => testsOf(services, edited),
    'editor.addTest': (spot) => addSpotTest(services, spot),
    'editor.complete': ({ path, text, offset }) => complete(text, offset, around(path)),
    'editor.hover': ({ path, text, offset }) => hover(text, offset, around(path)),
  };
}
