import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { CardCoverage, type Coverage } from '../study/card-coverage.ts';
import { compareHand } from '../study/compare-hand.ts';
import {
  type ComparedDecision,
  type Comparison,
  COMPARISON_SPLITS,
  type ComparisonSplit,
  ComparisonTally,
  differs,
  rowNameOf,
} from '../study/comparison-tally.ts';
import { playersNamed } from './hand-filter.ts';
import type { HandIndex, Mark } from './hand-index.ts';
import { unpackRecord } from './packed-record.ts';

export interface ComparisonSettings {
  /** As in a filter. */
  readonly player: string;
  /** For unknown stacks, in big blinds. */
  readonly depth: number;
}

export interface RowName {
  readonly split: ComparisonSplit;
  readonly name: string;
}

export interface ComparisonProgress extends Comparison<unknown>, Coverage {
  /** How many of the list's hands have been looked at, refused ones too. */
  readonly done: number;
  readonly isDone: boolean;
  /** How many players are meant, and the name of the first. */
  readonly players: number;
  readonly player: string | undefined;
}

type Difference = Mark & Pick<ComparedDecision, 'agreement'>;

const keyOf = ({ split, name }: RowName): string => `${split} ${name}`;

/** A bot against the players of a whole list, a hand at a time, with the hands behind each row. */
export class ListComparison {
  readonly #index: HandIndex;
  readonly #bot: StrategyBot;
  readonly #players: ReadonlySet<string>;
  readonly #depth: number;
  readonly #tally = new ComparisonTally<number>();
  readonly #coverage = new CardCoverage();
  readonly #differences = new Map<string, Difference[]>();
  #done = 0;

  constructor(index: HandIndex, bot: StrategyBot, { player, depth }: ComparisonSettings) {
    this.#index = index;
    this.#bot = bot;
    this.#players = playersNamed(player, index.players);
    this.#depth = depth;
  }

  get done(): number {
    return this.#done;
  }

  get progress(): ComparisonProgress {
    const [player] = this.#players;
    const extent = { done: this.#done, isDone: this.#done === this.#index.length };
    const found = { ...this.#tally.result(), ...this.#coverage.result() };
    return { ...found, ...extent, players: this.#players.size, player };
  }

  compareWhile(isWanted: () => boolean): void {
    while (this.#done < this.#index.length && isWanted()) {
      this.#compare(this.#done + 1);
      this.#done++;
    }
  }

  /** The decisions at which the bot may differ, with the least agreement first. */
  differencesIn(row: RowName): Mark[] {
    const found = this.#differences.get(keyOf(row)) ?? [];
    return found.toSorted((one, other) => one.agreement - other.agreement);
  }

  #compare(number: number): void {
    const hand = this.#index.listed(number);
    const wanted = hand.seats.map(({ player }) => this.#players.has(player));
    if (hand.packed === undefined || !wanted.includes(true)) return;
    const record = unpackRecord(hand.packed);
    const isWanted = (position: number): boolean => wanted[position];
    const decisions = compareHand(this.#bot, record, isWanted, this.#depth);
    this.#coverage.add(
      record,
      isWanted,
      hand.hero === undefined ? undefined : hand.seats[hand.hero].player,
    );
    this.#tally.add(number, decisions);

    for (const decision of decisions.filter(differs)) {
      const { position, actionIndex, agreement } = decision;
      const difference = { number, hand, position, actionIndex, agreement };
      for (const split of COMPARISON_SPLITS) {
        const key = keyOf({ split, name: rowNameOf(decision, split) });
        const row = this.#differences.get(key) ?? [];
        this.#differences.set(key, row);
        row.push(difference);
      }
    }
  }
}
