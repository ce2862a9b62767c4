import type { StrategyContext } from '../../strategy/context.ts';
import type { TableView } from '../../table/table-view.ts';
import type { Assessment } from '../shared/draw-quality.ts';

export interface Gen2Spot {
  readonly context: StrategyContext;
  readonly table: TableView;
  readonly figures: Assessment;
}
