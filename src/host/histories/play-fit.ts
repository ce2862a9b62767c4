import { type Fit, fitBot, type FitSettings } from '../../../engine/study/fit/fit-bot.ts';
import { type FitRound, partOf } from '../../../engine/study/fit/fit-round.ts';
import type { FitSample } from '../../../engine/study/fit/fit-sample.ts';
import { addCounts, type HabitCounts, Habits } from '../../../engine/study/fit/habits.ts';
import type { Executor } from '../workers/executor.ts';

const MOST_DEALS_PER_TASK = 3000;

export interface FitJob extends FitSettings {
  readonly signal?: AbortSignal;
  /** Told how many hands have been played. */
  readonly onProgress?: (hands: number) => void;
}

/** The result is the same for any number of workers. */
export async function playFit(pool: Executor, sample: FitSample, job: FitJob): Promise<Fit> {
  let played = 0;
  const play = async (round: FitRound): Promise<HabitCounts[]> => {
    const size = Math.min(MOST_DEALS_PER_TASK, Math.ceil(round.deals / pool.size));
    let totals = round.bots.map(() => new Habits().counts);
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < round.deals) {
        const part = partOf(round, next, size);
        next += size;
        const counts = await pool.run('fitRound', part, job.signal);
        totals = totals.map((total, side) => addCounts(total, counts[side]));
        played += part.deals;
        job.onProgress?.(played);
      }
    };
    await Promise.all(Array.from({ length: pool.size }, work));
    return totals;
  };
  const fitting = fitBot(sample, job);
  let step = fitting.next();
  while (!step.done) step = fitting.next(await play(step.value));
  return step.value;
}
