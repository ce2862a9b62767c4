import { CircleAlert, CircleCheck, CirclePause, CirclePlay, CircleStop, Clock } from '@lucide/vue';
import type { Component } from 'vue';
import type { Extent } from '../../../engine/experiments/course/stage.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import type { RunStatus, RunSummary } from '../../ipc/features/runs.ts';
import type { Tone } from '../components/tone.ts';

export const RUN_STATUSES: Readonly<
  Record<RunStatus, { label: string; icon: Component; tone: Tone }>
> = {
  queued: { label: 'Queued', icon: Clock, tone: 'neutral' },
  running: { label: 'Running', icon: CirclePlay, tone: 'accent' },
  paused: { label: 'Paused', icon: CirclePause, tone: 'warning' },
  elsewhere: { label: 'Running elsewhere', icon: CirclePlay, tone: 'accent' },
  complete: { label: 'Complete', icon: CircleCheck, tone: 'success' },
  stopped: { label: 'Stopped', icon: CircleStop, tone: 'warning' },
  failed: { label: 'Failed', icon: CircleAlert, tone: 'danger' },
  damaged: { label: 'Damaged', icon: CircleAlert, tone: 'danger' },
};

/** `1,200 of 6,000 hands` */
export function describeLength(run: RunSummary): string {
  const partOf = ({ hands, plannedHands }: Extent): string =>
    `${hands < plannedHands ? `${formatCount(hands)} of ` : ''}${formatCount(plannedHands)}`;
  const check = run.isFollowUp ? `, and ${partOf(run)} to check the result` : '';
  return `${partOf(run.length)} ${run.units.trials}${check}`;
}

export function describeStart({ createdAt }: RunSummary): string {
  const date = new Date(createdAt);
  if (Number.isNaN(date.getTime())) return '';
  return date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}
