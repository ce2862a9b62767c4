import type { Handlers, METHODS } from '../../ipc/contract.ts';
import type { Services } from '../services.ts';
import { designerHandlers } from './designer.ts';
import { draftHandlers } from './drafts.ts';
import { editorHandlers } from './editor.ts';
import { evaluateHandlers } from './evaluate.ts';
import { handListHandlers } from './hand-list.ts';
import { handHandlers } from './hands.ts';
import { jobQueueHandlers } from './job-queue.ts';
import { playHandlers } from './play.ts';
import { pluginHandlers } from './plugins.ts';
import { rangeHandlers } from './ranges.ts';
import { runHandlers } from './runs.ts';
import { shellHandlers } from './shell.ts';
import { solverHandlers } from './solver.ts';
import { workspaceHandlers } from './workspace.ts';

/** A method of the contract without a handler here does not compile. */
export function createHandlers(services: Services): Handlers<typeof METHODS> {
  return {
    ...shellHandlers(services),
    ...workspaceHandlers(services),
    ...draftHandlers(services),
    ...editorHandlers(services),
    ...pluginHandlers(services),
    ...designerHandlers(services),
    ...runHandlers(services),
    ...jobQueueHandlers(services),
    ...rangeHandlers(services),
    ...solverHandlers(services),
    ...handHandlers(services),
    ...handListHandlers(services),
    ...playHandlers(services),
    ...evaluateHandlers(services),
  };
}
