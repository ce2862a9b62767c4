import type { FileExperiment } from '../../../engine/kinds/read-config.ts';
import type { Interval } from '../../../engine/math/estimate.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { unitsOfGame } from '../../../engine/reports/units.ts';
import type { PilotEstimate } from '../../ipc/features/designer.ts';

const UNITS = [
  { name: 'days', seconds: 86_400 },
  { name: 'h', seconds: 3600 },
  { name: 'min', seconds: 60 },
];

function roughly(value: number): string {
  const rounded = Number(value.toPrecision(2));
  return rounded >= 1000 ? formatCount(rounded) : String(rounded);
}

function spanText(ends: Interval, textOf: (value: number) => string): string {
  return [...new Set(ends.map(textOf))].join(' to ');
}

function durationText(ends: Interval): string {
  if (ends[1] < 1) return 'under 1 s';
  const { name, seconds } = UNITS.find((unit) => ends[1] >= 2 * unit.seconds) ?? {
    name: 's',
    seconds: 1,
  };
  return `${spanText(ends, (value) => roughly(value / seconds))} ${name}`;
}

/** Equal for designs that one pilot speaks for: those that differ only in name, length or seed. */
export function pilotKeyOf(experiment: FileExperiment): string {
  const game = { ...experiment.game, hands: 0, seed: 0 };
  return JSON.stringify({ ...experiment, name: '', stop: null, confirm: null, game });
}

/** `growth` is how many times longer the run has become since the pilot. */
export function describeEstimate(
  { seconds, margins, plannedHands, hasFewChanges }: PilotEstimate,
  experiment: FileExperiment,
  growth: number,
): { facts: Record<string, string>; notes: string[] } {
  const facts: Record<string, string> = {
    Time: durationText([seconds[0] * growth, seconds[1] * growth]),
  };
  const stop = 'stop' in experiment ? experiment.stop : undefined;
  const { delta: unit, trialsHeading } = unitsOfGame(experiment.game);
  if (margins) {
    const scale = 1 / Math.sqrt(growth);
    const subject = experiment.kind === 'sweep' ? 'deltas' : 'win rates';
    facts[`95% intervals of the ${subject}`] =
      `${spanText(margins, (margin) => `±${roughly(margin * scale)}`)} ${unit}`;
    if (stop?.precision) {
      const needed = (margin: number): number => plannedHands * (margin / stop.precision) ** 2;
      facts[`${trialsHeading} to reach ±${stop.precision}`] = spanText(margins, (one) =>
        roughly(needed(one)),
      );
    }
  }
  const mayConfirm = experiment.kind === 'sweep' && experiment.confirm;
  const notes = [
    hasFewChanges && 'Few deals ended differently, so the intervals may turn out much wider.',
    stop?.sequential && 'A sequential test has wider intervals than these.',
    stop && 'The stop rule may end the run sooner.',
    'panel' in experiment && 'This is at the pace of the panel’s first table.',
    'gauntlet' in experiment && 'The gauntlet takes further time.',
    mayConfirm && 'Confirming the best point can take as long again.',
  ];
  return { facts, notes: notes.filter((note) => typeof note === 'string') };
}
