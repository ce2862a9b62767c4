import { type Diagnostic, formatDiagnostic } from '../../engine/problems/diagnostic.ts';

export function emitWarning(warning: Diagnostic): void {
  process.emitWarning(formatDiagnostic(warning), 'HoldemLabWarning');
}
