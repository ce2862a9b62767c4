import type { Sweep } from '../../config/experiment.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import { leadingPoint } from '../../experiments/results/point-result.ts';
import type { Confirmation, PointResult, SweepResults } from '../../experiments/results/results.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';

/**
 * The best of several points owes some of its lead to luck. Playing it again on deals that had no
 * part in choosing it gives an estimate without that bias.
 */
export class ConfirmationStage extends MatchStage {
  readonly #point: PointResult;

  /** Undefined when there was no choice to make, or no point came out ahead. */
  static after(sweep: Sweep, results: SweepResults): ConfirmationStage | undefined {
    const changed = results.points.filter(({ verdict }) => verdict !== 'identical');
    if (!sweep.confirm || changed.length < 2 || results.deals < 2) return undefined;
    const point = leadingPoint(changed);
    return point.delta > 0 ? new ConfirmationStage(sweep, point, results.hands) : undefined;
  }

  private constructor(sweep: Sweep, point: PointResult, hands: number) {
    const seed = derivedSeed(sweep.game.seed, STREAM.confirmation, hands);
    super(`confirm.${point.key}.${hands}`, 'Confirming the best point on fresh deals', {
      ...narrowedTo(point, sweep),
      game: { ...sweep.game, seed, hands },
      stop: undefined,
    });
    this.#point = point;
  }

  confirmation(): Confirmation {
    const { key, name } = this.#point;
    const { points, hands, plannedHands, complete } = this.results() as SweepResults;
    const [{ delta, deltaStdErr, deltaCi95, changedHands, fewChanges }] = points.filter(
      (point) => point.name === name,
    );
    const confirmed = complete && !fewChanges && deltaCi95[0] > 0;
    const figures = { delta, deltaStdErr, deltaCi95, changedHands, fewChanges };
    return { point: key, hands, plannedHands, ...figures, confirmed };
  }
}

/** In a round robin the other points are the opponents, so they all stay. */
function narrowedTo({ name, values }: PointResult, sweep: Sweep): Sweep {
  if (sweep.mode === 'round_robin') return sweep;
  return {
    ...sweep,
    parameters: sweep.parameters.map((one) => ({ ...one, values: [values[one.path]] })),
    challengers: sweep.challengers.filter((challenger) => challenger.name === name),
  };
}
