import { type FitRound, playFitRound } from '../../../engine/study/fit/fit-round.ts';
import type { HabitCounts } from '../../../engine/study/fit/habits.ts';
import type { TaskContext } from '../tasks/task.ts';

export const FIT_TASKS = {
  fitRound: (round: FitRound, { registry }: TaskContext): HabitCounts[] =>
    playFitRound(round, registry),
};
