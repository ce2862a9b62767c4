/** What a bot does at one decision of the flop, whichever flop has come. */

import { formatCards, parseCards } from '../../cards/card.ts';
import { type Estimate, estimateRatio, type Interval, intervalOf } from '../../math/estimate.ts';
import { noRatioMoments, observeRatio } from '../../math/moments.ts';
import { clamp } from '../../math/portable.ts';
import { sum } from '../../math/sum.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { Action } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import type { GridRequest } from '../protocol/request-json.ts';
import { parseRequest } from '../protocol/request.ts';
import type { GridChunk } from '../reading.ts';
import type { WeightedFlop } from './flops.ts';
import { ACTION_CLASS_IDS, type ActionClass, type Texture, TEXTURES } from './textures.ts';

type ByAction<Value> = Readonly<Record<ActionClass, Value>>;

export interface FlopRow {
  readonly flop: string;
  /** How many of the 22,100 flops it stands for. */
  readonly weight: number;
  /** The reach of the seat to act. */
  readonly combos: number;
  /** Shares of that reach; all 0 if it has none. */
  readonly actions: ByAction<number>;
}

export interface TextureRow {
  readonly texture: string;
  readonly flops: number;
  readonly actions: ByAction<number>;
  /** Only of a sample. */
  readonly actionsCi95?: ByAction<Interval>;
}

export interface FlopReport {
  readonly bot: string;
  readonly isSample: boolean;
  /** The first is of all flops. One that the bot never reaches is left out. */
  readonly textures: readonly TextureRow[];
  readonly flops: readonly FlopRow[];
}

const byAction = <Value>(of: (id: ActionClass) => Value): ByAction<Value> =>
  Object.fromEntries(ACTION_CLASS_IDS.map((id) => [id, of(id)])) as ByAction<Value>;

/** The same line with another flop. It must end at a decision there, or where the flop is due. */
export function onFlop(request: GridRequest, { cards }: Pick<WeightedFlop, 'cards'>): GridRequest {
  const deal = { action: 'deal', cards: formatCards(cards) } as const;
  const { hand } = parseRequest(request);
  const given = request.hand.actions?.entries ?? [];
  const isDue = hand.phase === 'dealing' && hand.board.length === 0;
  const entries = isDue
    ? [...given, deal]
    : given.map((one) => (one.action === 'deal' ? deal : one));
  const changed = { ...request, hand: { ...request.hand, actions: { entries } } };
  if ((isDue || hand.street === 'flop') && parseRequest(changed).hand.phase === 'betting')
    return changed;
  throw new InputError('a report over flops needs a line that ends at a decision on the flop');
}

export function flopRowOf(
  { cards, weight }: WeightedFlop,
  table: TableView,
  { readings }: GridChunk,
): FlopRow {
  const totals: Record<ActionClass, number> = { ...byAction(() => 0) };
  for (const { reach, policy } of readings) {
    for (const { action, probability } of policy)
      totals[classOf(action, table)] += reach * probability;
  }
  const combos = sum(Object.values(totals));
  return {
    flop: formatCards(cards),
    weight,
    combos,
    actions: byAction((id) => totals[id] / (combos || 1)),
  };
}

function classOf(action: Action, table: TableView): ActionClass {
  if (action.kind !== 'raise') return action.kind;
  if (action.to === table.maxRaiseTo) return 'allIn';
  const pots = (action.to - table.currentBet) / (table.pot + table.toCall);
  return pots < 0.5 ? 'small' : pots <= 1 ? 'medium' : 'large';
}

export function flopReportOf(
  bot: string,
  flops: readonly FlopRow[],
  isSample: boolean,
): FlopReport {
  const textures = [{ name: 'All', has: () => true }, ...TEXTURES].flatMap(
    ({ name, has }: Texture) => {
      const rows = flops.filter(({ flop, combos }) => combos > 0 && has(parseCards(flop)));
      if (rows.length === 0) return [];
      const estimates = byAction((id) => {
        const moments = noRatioMoments();
        for (const { weight, combos, actions } of rows)
          observeRatio(moments, weight * combos * actions[id], weight * combos);
        return estimateRatio(moments) as Estimate;
      });
      const boundsOf = (id: ActionClass): Interval => {
        const [low, high] = intervalOf(estimates[id]);
        return [clamp(low, 0, 1), clamp(high, 0, 1)];
      };
      const actions = byAction((id) => estimates[id].mean);
      return {
        texture: name,
        flops: rows.length,
        actions,
        ...(isSample && { actionsCi95: byAction(boundsOf) }),
      };
    },
  );
  return { bot, isSample, textures, flops };
}
