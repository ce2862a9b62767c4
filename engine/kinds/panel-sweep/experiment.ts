import type { Game, Panel, Sweep } from '../../config/experiment.ts';
import type { GauntletFindings } from '../../experiments/panel/gauntlet-round.ts';
import type { Standing } from '../../experiments/panel/standing.ts';
import type { PointValues } from '../../experiments/plan/points.ts';
import type { CommonResults, Delta } from '../../experiments/results/results.ts';

/** A sweep whose points play at every table of a panel. */
export interface PanelSweep extends Pick<Sweep, 'name' | 'bot' | 'parameters' | 'challengers'> {
  readonly kind: 'panel_sweep';
  /** With the hands for each table. */
  readonly game: Game;
  readonly panel: Panel;
  readonly confirm: boolean;
  /** Where the leader is confirmed, if not at `panel`. */
  readonly gauntlet?: Panel;
}

/** Its delta is the pooled one. */
export interface PanelPoint extends Standing, Delta {
  readonly key: string;
  readonly name: string;
  readonly values: PointValues;
}

export interface PanelSweepResults extends CommonResults {
  readonly kind: 'panel_sweep';
  readonly bot: string;
  readonly panel: string;
  readonly ownValues: PointValues;
  readonly points: readonly PanelPoint[];
  /** The key of the best change. Absent if none changed anything. */
  readonly leader?: string;
  /** The leader on fresh deals. */
  readonly gauntlet?: GauntletFindings;
}

/** A gain that holds everywhere goes before one that may, and that before a trade-off. */
export function leaderAmong(points: readonly PanelPoint[]): PanelPoint | undefined {
  const changed = points.filter(({ verdict }) => verdict !== 'identical');
  const classes = [
    changed.filter(({ verdict }) => verdict === 'better'),
    changed.filter(({ verdict, delta }) => verdict === 'unclear' && delta > 0),
    changed,
  ];
  return classes
    .find(({ length }) => length > 0)
    ?.reduce((best, one) => (one.delta > best.delta ? one : best));
}
