import type { Sweep, SweptParameter } from '../../config/experiment.ts';
import { type BotSpec, withSetting } from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';

/** One value for each swept path. */
export type PointValues = Readonly<Record<string, ParameterValue>>;

/** Every combination of the values, the last parameter changing fastest. */
export function pointsOf(parameters: readonly SweptParameter[]): PointValues[] {
  return parameters.reduce<PointValues[]>(
    (points, { path, values }) =>
      points.flatMap((point) => values.map((value) => ({ ...point, [path]: value }))),
    [{}],
  );
}

export function botAt({ bot }: Pick<Sweep, 'bot'>, point: PointValues): BotSpec {
  return Object.entries(point).reduce(
    (tuned, [path, value]) => withSetting(tuned, path, value),
    bot,
  );
}

/** What stands in place of a path when the points are whole bots. */
export const CHALLENGER_PATH = 'bot';

export function ownValuesOf({
  bot,
  parameters,
  challengers,
}: Pick<Sweep, 'bot' | 'parameters' | 'challengers'>): PointValues {
  if (challengers.length > 0) return { [CHALLENGER_PATH]: bot.name };
  return Object.fromEntries(parameters.map(({ path, ownValue }) => [path, ownValue]));
}

/** The index of the point nearest to the unchanged bot, parameter by parameter. */
export function nearestToOwn(parameters: readonly SweptParameter[]): number {
  return parameters.reduce((index, { values, ownValue }) => {
    const distances = values.map((value) =>
      typeof value === 'number' ? Math.abs(value - Number(ownValue)) : Number(value !== ownValue),
    );
    return index * values.length + distances.indexOf(Math.min(...distances));
  }, 0);
}

/** `postflop.call_base = 0.7, postflop.raise_base = 0.9` */
export function describePoint(point: PointValues): string {
  return Object.entries(point)
    .map(([path, value]) => `${path} = ${value}`)
    .join(', ');
}
