import type { Point, Subject } from '../../../engine/experiments/plan/plan.ts';
import { varianceRatio } from '../../../engine/experiments/results/player-result.ts';
import { pointToShow } from '../../../engine/experiments/results/point-result.ts';
import type { PointResult, SweepResults } from '../../../engine/experiments/results/results.ts';
import { kindOf, type Results } from '../../../engine/kinds/kinds.ts';
import { reportOf } from '../../../engine/kinds/reports.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { reproducibilityNoteOf, stopNoteOf } from '../../../engine/reports/method.ts';
import { referenceName, verdictLabel, withRoles } from '../../../engine/reports/verdict.ts';
import type { Run } from '../../host/runs/run.ts';
import type {
  PointRow,
  RunSnapshot,
  SubjectResult,
  SweepOverview,
} from '../../ipc/features/runs.ts';

type Findings = Pick<
  RunSnapshot,
  | 'kind'
  | 'game'
  | 'isAtOneTable'
  | 'results'
  | 'canBeExtended'
  | 'question'
  | 'verdict'
  | 'conditions'
  | 'notes'
  | 'warnings'
>;

/** A view asks for its subjects just after its findings, and those need not be worked out twice. */
const FOLLOW_UP_MS = 2000;

const latest = new WeakMap<Run, { stamp: string; madeAt: number; results: Results }>();

/** Worked out once for each state of the run. Those of an earlier state may be `mostAgeMs` old. */
function resultsOf(run: Run, mostAgeMs = 0): Results {
  const stamp = JSON.stringify(run.progress);
  const known = latest.get(run);
  if (known && (known.stamp === stamp || performance.now() - known.madeAt < mostAgeMs)) {
    return known.results;
  }
  const results = run.results();
  latest.set(run, { stamp, madeAt: performance.now(), results });
  return results;
}

export function findingsOf(run: Run): Findings {
  const { experiment } = run;
  const [results, report] = [resultsOf(run), reportOf(experiment)];
  const damage = `Damaged records in the log: ${run.damagedRecords}. Their hands count only once they are played again.`;
  return {
    kind: experiment.kind,
    game: (run.tables.at(0)?.experiment ?? experiment).game,
    isAtOneTable:
      !('panel' in experiment) && !('tables' in experiment && experiment.tables.length > 1),
    canBeExtended: kindOf(experiment).whyFixedLength === undefined,
    results: results.kind === 'sweep' ? overviewOf(results) : results,
    question: report.question(results),
    verdict: report.verdict(results),
    conditions: report.conditions(experiment),
    notes: [stopNoteOf(results) ?? []].flat(),
    warnings: [
      ...results.warnings,
      ...[reproducibilityNoteOf(results) ?? []].flat(),
      ...(run.damagedRecords > 0 && !results.complete ? [damage] : []),
    ],
  };
}

export function subjectsOf(run: Run, pointKey: string | undefined, table = 0): SubjectResult[] {
  const whole = resultsOf(run, FOLLOW_UP_MS);
  const results = table === 0 && whole.kind === 'sweep' ? whole : run.matchAt(table).results();
  const points =
    results.kind === 'sweep' ? results.points.filter(({ key }) => key === pointKey) : [];
  if (pointKey !== undefined && points.length === 0) {
    throw new InputError(`This run has no point "${pointKey}".`);
  }
  return [...points, ...withRoles(results)].map((one) => {
    const details = run.details(one.key, table);
    return { ...one, ...details, curve: { ...details.curve, name: one.name } };
  });
}

function overviewOf(results: SweepResults): SweepOverview {
  return {
    ...results,
    points: results.points.map(rowOf),
    players: withRoles(results),
    referenceName: referenceName(results),
    leadingPoint: pointToShow(results).key,
  };
}

function rowOf(point: PointResult): PointRow {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- named only to leave them out
  const { stats, statsCi95, positions, rules, ...figures } = point;
  const deltaVarianceCut = varianceRatio(point.rawDelta.deltaStdErr, point.deltaStdErr);
  return { ...figures, verdictLabel: verdictLabel(point), deltaVarianceCut };
}

/** A point, or the bot that a training has arrived at. */
export function savableOf(run: Run, key: string): Subject {
  if (run.experiment.kind !== 'training') return pointOf(run, key);
  if (!run.isComplete) throw new InputError('This training is not complete yet.');
  return run.matchAt().plan.players[0];
}

export function pointOf(run: Run, key: string): Point {
  const point = run.matchAt().plan.points.find((one) => one.key === key);
  if (point === undefined) throw new InputError(`This run has no point "${key}".`);
  return point;
}
