/** Everything the window can ask of the main process, and be told by it. One line a feature. */
import type { z } from 'zod';
import type { ReplyOfMethod } from './declare.ts';
import { designerMethods } from './features/designer.ts';
import { draftMethods } from './features/drafts.ts';
import { type EditorEvents, editorMethods } from './features/editor.ts';
import { evaluateMethods } from './features/evaluate.ts';
import { handListMethods } from './features/hand-list.ts';
import { handMethods } from './features/hands.ts';
import { type JobQueueEvents, jobQueueMethods } from './features/job-queue.ts';
import { playMethods } from './features/play.ts';
import { type PluginEvents, pluginMethods } from './features/plugins.ts';
import { rangeMethods } from './features/ranges.ts';
import { type RunEvents, runMethods } from './features/runs.ts';
import { type ShellEvents, shellMethods } from './features/shell.ts';
import { type SolverEvents, solverMethods } from './features/solver.ts';
import { type WorkspaceEvents, workspaceMethods } from './features/workspace.ts';

export const METHODS = {
  ...shellMethods,
  ...workspaceMethods,
  ...draftMethods,
  ...editorMethods,
  ...pluginMethods,
  ...designerMethods,
  ...runMethods,
  ...jobQueueMethods,
  ...rangeMethods,
  ...solverMethods,
  ...handMethods,
  ...handListMethods,
  ...playMethods,
  ...evaluateMethods,
};

export type Events = ShellEvents &
  WorkspaceEvents &
  EditorEvents &
  PluginEvents &
  RunEvents &
  SolverEvents &
  JobQueueEvents;

export type MethodName = keyof typeof METHODS;
export type RequestOf<Name extends MethodName> = z.input<(typeof METHODS)[Name]['request']>;
export type ReplyOf<Name extends MethodName> = ReplyOfMethod<(typeof METHODS)[Name]>;

/** A handler for each method of a feature, or with `typeof METHODS`, of them all. */
export type Handlers<Feature> = {
  readonly [Name in keyof Feature & MethodName]: (
    request: z.output<(typeof METHODS)[Name]['request']>,
  ) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};
