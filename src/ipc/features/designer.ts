import { z } from 'zod';
import type { Setting } from '../../../engine/config/settings.ts';
import type { FileExperiment } from '../../../engine/kinds/read-config.ts';
import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import type { PilotEstimate } from '../../host/runs/pilot.ts';
import { method, path } from '../declare.ts';

export type { PilotEstimate };

export interface CheckedDesign {
  readonly diagnostics: readonly Diagnostic[];
  /** Present if the text can be run. */
  readonly experiment?: FileExperiment;
  readonly needsConsent: boolean;
}

/** The text stands in for the file at the path, saved or not. */
const draft = { path, text: z.string() };

export const designerMethods = {
  'designer.check': method(draft).returns<CheckedDesign>(),
  'designer.bundledBots': method().returns<readonly string[]>(),
  /** Of a bot as the file at the path refers to it. */
  'designer.settings': method({ path, bot: path }).returns<Setting[]>(),
  /** Plays for a few seconds. Null if it is cancelled, which a later pilot does too. */
  'designer.pilot': method(draft).returns<PilotEstimate | null>(),
  'designer.cancelPilot': method().returns(),
};
