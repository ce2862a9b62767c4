import { expect, it } from 'vitest';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { STAGE_TASKS } from '../../host/tasks/stage-tasks.ts';
import { inThisThread } from '../../host/tasks/task.ts';
import { warmUpExercise } from './warm-up.ts';

it('is a sweep that plays, with a point that parts from the bot', () => {
  const [exercise, context] = [warmUpExercise(), inThisThread(bundledRegistry())];
  const batches = [0, 1, 2, 3].map(
    (round) => STAGE_TASKS.playBatch(exercise(round), context).batch,
  );
  expect(batches.map(({ firstDeal }) => firstDeal)).toEqual([0, 16, 32, 48]);
  expect(batches.flatMap(({ notable }) => Object.keys(notable)).join()).toContain('point.0/cause');
});
