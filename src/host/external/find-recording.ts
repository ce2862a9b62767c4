import { excerptOf, type Recording } from '../../../engine/experiments/external/recording.ts';
import type { RunManifest } from '../runs/manifest.ts';
import { readLog } from '../runs/run-log.ts';
import type { Steps } from '../runs/turns.ts';

/** One hand's recording. The log is searched each time: a long run's hands would not fit in memory. */
export function* findRecording(
  log: string,
  manifest: RunManifest,
  stageKey: string,
  index: number,
): Steps<Recording | undefined> {
  let found: Recording | undefined;
  const lines = readLog(log, manifest, (stage, { recording }) => {
    if (stage === stageKey && recording) found = excerptOf(recording, index);
  });
  for (const step of lines) {
    if (found) break;
    yield step;
  }
  return found;
}
