import { Format, Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../../engine/experiments/course/course.ts';
import { formatCount } from '../../engine/reports/numbers.ts';
import { tell } from './output.ts';

type Extent = Omit<Progress, 'activity'> & Partial<Progress> & { readonly trials?: string };

/** Prints a line above the bar, if there is one. */
export function interject(text: string): void {
  if (process.stderr.isTTY) process.stderr.write('\r\u001B[2K');
  tell(text);
}

/** On standard error: a moving bar in a terminal, and otherwise a line every few seconds. */
export class ProgressBar {
  readonly #bar = new SingleBar(
    {
      stream: process.stderr,
      format: '{bar} {percentage}%  {value} of {total} {trials}  {eta_formatted} left  {activity}',
      formatValue: (value, _options, type) => (type === 'eta' ? String(value) : formatCount(value)),
      // Until it has a rate, the bar gives a word in place of the seconds.
      formatTime: (seconds, ...rest) =>
        Number.isFinite(seconds) ? Format.TimeFormat(seconds, ...rest) : '?',
      barsize: 30,
      noTTYOutput: true,
      notTTYSchedule: 5000,
      clearOnComplete: process.stderr.isTTY,
      // Otherwise the bar takes over Ctrl-C, which has to stop the run.
      gracefulExit: false,
    },
    Presets.shades_classic,
  );

  readonly update = ({ hands, plannedHands, activity = '', trials = 'hands' }: Extent): void => {
    if (!this.#bar.isActive) return this.#bar.start(plannedHands, hands, { activity, trials });
    this.#bar.setTotal(plannedHands);
    this.#bar.update(hands, { activity });
  };

  stop(): void {
    this.#bar.stop();
  }
}
