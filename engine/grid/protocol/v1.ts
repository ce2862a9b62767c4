import { CLASS_NAMES } from '../../ranges/combos.ts';
import { emptyCell, overallOf } from './overall.ts';
import type { GridAction, GridCell, GridDocument } from './response.ts';

/** Such as `["fold", "10.0%", "-1.00"]`. */
export type V1Row = readonly [action: string, percent: string, ev: string | null];

export interface V1Entry {
  readonly combo: string;
  readonly strategy: readonly number[];
  readonly reach: number;
  readonly ev: number | null;
  readonly detail: readonly {
    readonly combo: string;
    readonly reach: number;
    readonly detail: readonly V1Row[];
  }[];
  readonly detail_agg: readonly V1Row[];
}

export interface V1Response {
  /** Only the cells that the board leaves a combo in. */
  readonly strategy: readonly V1Entry[];
  readonly strategy_compute_time?: number;
  readonly state?: string;
  readonly strategy_profile_config?: Readonly<Record<string, unknown>>;
}

export function toV1(grid: GridDocument): V1Response {
  return {
    strategy_compute_time: grid.computeTimeMs,
    state: grid.stateRender,
    strategy_profile_config: renamed(grid.strategyProfileConfig, toSnakeCase),
    strategy: grid.hands.filter(isPopulated).map((cell) => ({
      combo: cell.handName,
      strategy: cell.strategy,
      reach: cell.reach,
      ev: cell.ev,
      detail: cell.combos.map(({ combo, reach, actions }) => ({
        combo,
        reach,
        detail: actions.map(rowOf),
      })),
      detail_agg: cell.actions.map(rowOf),
    })),
  };
}

/** V1 does not say how it was weighted, so the overall strategy is the default, uniform one. */
export function toV2(v1: V1Response): GridDocument {
  const cells = v1.strategy.map((entry) => ({
    handName: entry.combo,
    strategy: entry.strategy,
    reach: entry.reach,
    ev: entry.ev,
    actions: entry.detail_agg.map(actionOf),
    combos: entry.detail.map(({ combo, reach, detail }) => ({
      combo,
      reach,
      actions: detail.map(actionOf),
    })),
  }));
  const hands = inGridOrder(cells);
  return {
    computeTimeMs: v1.strategy_compute_time,
    stateRender: v1.state,
    strategyProfileConfig: renamed(v1.strategy_profile_config, toCamelCase),
    ...overallOf(hands, 'uniform'),
    hands,
  };
}

/** All 169 cells, with empty ones for those left out; but none if none is given. */
export function inGridOrder(cells: readonly GridCell[]): GridCell[] {
  if (cells.length === 0) return [];
  const byName = new Map(cells.map((cell) => [cell.handName, cell]));
  return CLASS_NAMES.map((name) => byName.get(name) ?? emptyCell(name));
}

const isPopulated = ({ combos, actions }: GridCell): boolean => combos.length + actions.length > 0;

function rowOf({ actionName, probability, ev }: GridAction): V1Row {
  const evText = ev?.toFixed(2).replace(/^-(0\.00)$/, '$1') ?? null;
  return [actionName, `${(probability * 100).toFixed(1)}%`, evText];
}

/** Moving the point in the text gives 0.333 where dividing would give 0.33299999999999996. */
export const fractionOf = (percent: string): number =>
  Number(`${parseFloat(percent).toFixed(12)}e-2`);

function actionOf([actionName, percent, ev]: V1Row): GridAction {
  return { actionName, probability: fractionOf(percent), ev: ev === null ? null : Number(ev) };
}

const toSnakeCase = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const toCamelCase = (key: string): string =>
  key.replace(/_[a-z]/g, (pair) => pair[1].toUpperCase());

function renamed(
  config: Readonly<Record<string, unknown>> | undefined,
  rename: (key: string) => string,
): Record<string, unknown> | undefined {
  if (config === undefined) return undefined;
  return Object.fromEntries(Object.entries(config).map(([key, value]) => [rename(key), value]));
}
