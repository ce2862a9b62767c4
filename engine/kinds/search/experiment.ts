import type { Game, Panel, PanelTable, Sweep } from '../../config/experiment.ts';
import { withSetting, type BotSpec } from '../../strategy/bot-spec.ts';

/** Moves many parameters at once, with `game.hands` as the budget of the whole run. */
export interface Search {
  readonly kind: 'search';
  readonly name: string;
  /** With the stacks of the first table. */
  readonly game: Game;
  /** Unchanged. */
  readonly bot: BotSpec;
  /** A stored search is rebuilt by its method, so a method never changes. */
  readonly method: 'spsa';
  readonly parameters: readonly SearchedParameter[];
  /** They count equally. There are none if it has a panel. */
  readonly tables: readonly SearchTable[];
  readonly panel?: Panel;
  /** Absent for the pooled gain. */
  readonly objective?: 'worst';
  /** Where the found bot is played afterwards. */
  readonly gauntlet?: Panel;
}

export interface SearchedParameter {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly ownValue: number;
  readonly isWhole: boolean;
  /** Present for a range, whose values are then the best so many percent of hands. */
  readonly isPercentage?: true;
}

export type SearchTable = Pick<Game, 'stacks'> & Pick<Sweep, 'lineup'>;

export function tablesOf({ game, tables, panel }: Search): readonly PanelTable[] {
  return (
    panel?.tables ??
    tables.map(({ stacks, lineup }, at) => ({
      name: `Table ${at + 1}`,
      weight: 1,
      game: { ...game, stacks },
      lineup,
    }))
  );
}

export function searchedBot(
  { bot, parameters }: Search,
  values: Readonly<Record<string, number>>,
): BotSpec {
  return parameters.reduce(
    (tuned, { path, isPercentage }) =>
      withSetting(tuned, path, isPercentage ? `${values[path]}%` : values[path]),
    bot,
  );
}
