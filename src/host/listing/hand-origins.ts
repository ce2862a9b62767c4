import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import { CIRCLE, type Recording } from '../../../engine/experiments/external/recording.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import { handsOfTrials } from '../../../engine/listing/run-hands.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import type { RunManifest } from '../runs/manifest.ts';
import { readLog } from '../runs/run-log.ts';
import { permitted } from '../served/permitted.ts';
import type { Permitted, TaskContext } from '../tasks/task.ts';
import { handsOfFiles } from './file-hands.ts';

interface RunOrigin extends Permitted {
  readonly experiment: MatchSpec;
  /** How many it has played. */
  readonly trials: number;
  readonly subject?: string;
  /** Where the actions of its external bots are, if it has any. */
  readonly log?: { readonly file: string; readonly manifest: RunManifest; readonly stage: string };
}

/** Where the hands of a list come from: a file or folder, a run's table, or a game by hand. */
export type HandOrigin =
  { readonly path: string } | RunOrigin | { readonly hands: readonly FoundHand[] };

export function handsFrom(origin: HandOrigin, context: TaskContext): Iterator<FoundHand> {
  if ('hands' in origin) return origin.hands.values();
  return 'path' in origin
    ? handsOfFiles(origin.path)
    : handsOfRun(origin, permitted(context, origin.permit).registry);
}

function* handsOfRun(
  { experiment, trials, subject, log }: RunOrigin,
  registry: StrategyRegistry,
): Generator<FoundHand> {
  if (log === undefined) {
    yield* handsOfTrials(new Match(experiment, registry), { first: 0, end: trials }, subject);
    return;
  }
  const waiting = new Map<number, Recording>();
  const lines = readLog(log.file, log.manifest, (stage, { recording }) => {
    if (stage === log.stage && recording) waiting.set(recording.firstHand, recording);
  });
  for (let first = 0; first < trials;) {
    while (!waiting.has(first) && !lines.next().done);
    const recording = waiting.get(first);
    if (recording === undefined) return;
    waiting.delete(first);
    const end = Math.min(trials, first + recording.hands[CIRCLE].length);
    const match = new RecordedMatch(experiment, registry, recording);
    yield* handsOfTrials(match, { first, end }, subject);
    first = end;
  }
}
