import { counted } from '../../config/wording.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { MatchStage } from '../course/match-stage.ts';
import { playAlike, type Subject } from '../plan/plan.ts';
import type { ExternalConduct } from '../results/results.ts';
import { SUM_PREFIX, sumsNamed } from '../tally/sums.ts';
import type { Incident } from './incidents.ts';

/** Longer lists of warnings are cut short. The results have every count. */
const MOST_WARNINGS = 5;

/** Each external bot's faults in all stages. Subjects with the same name count as one. */
export function conductOf(
  stages: readonly MatchStage[],
  nameOf: (subject: Subject) => string,
): ExternalConduct[] {
  const rows = new Map<string, ExternalConduct>();
  for (const { plan, totals } of stages) {
    for (const subject of [...plan.players, ...plan.points]) {
      if (!externalOf(subject.bot)) continue;
      const name = nameOf(subject);
      // A stand-in that equals the reference is given the reference's hands, faults and all.
      const isCopy =
        plan.standIns.some((one) => one === subject) && playAlike(subject, plan.reference);
      const { key } = isCopy ? (plan.reference ?? subject) : subject;
      const plus = (incident: Incident, earlier = 0): number =>
        earlier + sumsNamed(totals.sums[key] ?? {}, SUM_PREFIX.fault + incident, [0])[0];
      const row = rows.get(name);
      rows.set(name, {
        name,
        timeouts: plus('timeout', row?.timeouts),
        crashes: plus('crash', row?.crashes),
        badMessages: plus('bad_message', row?.badMessages),
        illegalActions: plus('illegal_action', row?.illegalActions),
        ruleDifferences: plus('rule_difference', row?.ruleDifferences),
        failedExits: plus('failed_exit', row?.failedExits),
        stops: plus('stop', row?.stops),
        firstFault: row?.firstFault ?? totals.firstFaults[key],
      });
    }
  }
  return [...rows.values()];
}

export function conductWarnings(rows: readonly ExternalConduct[]): string[] {
  const warnings = rows.flatMap((row) => [warningOf(row) ?? [], noteOnRules(row) ?? []].flat());
  const more = warnings.length - MOST_WARNINGS;
  if (more <= 0) return warnings;
  return [...warnings.slice(0, MOST_WARNINGS), `${counted(more, 'other')} had faults too.`];
}

function warningOf(row: ExternalConduct): string | undefined {
  const { name, timeouts, crashes, badMessages, illegalActions, failedExits, stops } = row;
  const forfeits = timeouts + crashes + badMessages;
  const causes = [
    timeouts > 0 && counted(timeouts, 'time-out'),
    crashes > 0 && counted(crashes, 'crash', 'crashes'),
    badMessages > 0 && counted(badMessages, 'bad message'),
  ].filter(Boolean);
  const deeds = [
    forfeits > 0 && `forfeited ${counted(forfeits, 'hand')} (${causes.join(', ')})`,
    illegalActions > 0 && `had ${counted(illegalActions, 'illegal action')} made legal`,
    failedExits > 0 &&
      `ended with an error after its last decision ${counted(failedExits, 'time')}`,
  ].filter(Boolean);
  if (deeds.length === 0) return undefined;
  const bias = ` It stopped the run ${counted(stops, 'time')}; the figures leave out those attempts, and may flatter it.`;
  return `${name} ${deeds.join(' and ')}. First, it ${row.firstFault}.${stops > 0 ? bias : ''}`;
}

function noteOnRules({ name, ruleDifferences }: ExternalConduct): string | undefined {
  if (ruleDifferences === 0) return undefined;
  return (
    `${name} made ${counted(ruleDifferences, 'raise')} that ACPC allows after a short all-in and our ` +
    'rules do not. That is no fault of its own; each became the nearest legal action.'
  );
}
