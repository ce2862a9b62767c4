import { estimateShare, type Interval } from '../math/estimate.ts';
import { noRatioMoments, observeRatio, type RatioMoments } from '../math/moments.ts';
import { sum } from '../math/sum.ts';
import { type Policy, PROBABILITY_TOLERANCE } from '../strategy/policy.ts';
import { type PlayedAction, type Street, STREETS } from '../table/action.ts';

/** A recorded decision, and what a bot would have done there. */
export interface ComparedDecision {
  /** Among the hand's actions, from 0. */
  readonly actionIndex: number;
  readonly position: number;
  readonly positionName: string;
  readonly street: Street;
  readonly played: PlayedAction['kind'];
  readonly policy: Policy;
  /** That of the bot's likeliest choice. */
  readonly rule: string;
  /** The chance that the bot folds, calls or raises as the player did. Sizes are not compared. */
  readonly agreement: number;
  /** The agreement to be expected if the player had been this bot. */
  readonly selfAgreement: number;
}

export const COMPARISON_SPLITS = ['street', 'position', 'played', 'rule'] as const;
export type ComparisonSplit = (typeof COMPARISON_SPLITS)[number];

/** The row that a decision belongs to. */
export function rowNameOf(decision: ComparedDecision, split: ComparisonSplit): string {
  if (split === 'rule') return `${decision.street}: ${decision.rule}`;
  return split === 'position' ? decision.positionName : decision[split];
}

export const differs = ({ agreement }: ComparedDecision): boolean =>
  agreement < 1 - PROBABILITY_TOLERANCE;

export interface Agreement {
  readonly decisions: number;
  /** Null without decisions. */
  readonly agreement: number | null;
  readonly agreementCi95: Interval | null;
}

export interface ComparisonRow<Hand> extends Agreement {
  readonly name: string;
  /** How many of the decisions the bot is expected to play otherwise. */
  readonly differences: number;
  /** The decisions with the least agreement, and among equals the earliest. */
  readonly examples: readonly Example<Hand>[];
}

export interface Example<Hand> {
  readonly hand: Hand;
  readonly decision: ComparedDecision;
}

export interface Comparison<Hand> extends Agreement {
  /** Those with a decision that was compared. */
  readonly hands: number;
  readonly selfAgreement: number | null;
  readonly rows: Readonly<Record<ComparisonSplit, readonly ComparisonRow<Hand>[]>>;
}

interface RowSums<Hand> {
  readonly moments: RatioMoments;
  readonly examples: Example<Hand>[];
}

/** Adds up compared decisions. `Hand` is whatever lets the caller find a hand again. */
export class ComparisonTally<Hand> {
  readonly #mostExamples: number;
  readonly #all = noRatioMoments();
  readonly #rows = COMPARISON_SPLITS.map(() => new Map<string, RowSums<Hand>>());
  #selfAgreement = 0;

  constructor(mostExamples = 0) {
    this.#mostExamples = mostExamples;
  }

  /** Takes a hand's decisions together, since they are one observation. */
  add(hand: Hand, decisions: readonly ComparedDecision[]): void {
    if (decisions.length === 0) return;
    observeHand(this.#all, decisions);
    this.#selfAgreement += sum(decisions.map(({ selfAgreement }) => selfAgreement));
    COMPARISON_SPLITS.forEach((split, at) => {
      const names = decisions.map((decision) => rowNameOf(decision, split));
      for (const name of new Set(names)) {
        const row = this.#rows[at].get(name) ?? { moments: noRatioMoments(), examples: [] };
        this.#rows[at].set(name, row);
        const own = decisions.filter((_, index) => names[index] === name);
        observeHand(row.moments, own);
        for (const decision of own.filter(differs)) this.#keep({ hand, decision }, row.examples);
      }
    });
  }

  /** Streets come in their order, and other rows with the most differences first. */
  result(): Comparison<Hand> {
    const [street, position, played, rule] = this.#rows.map((rows) =>
      Array.from(rows, ([name, { moments, examples }]) => {
        const [, agreed, decisions] = moments;
        return { name, ...agreementOf(moments), differences: decisions - agreed, examples };
      }).sort((one, other) => other.differences - one.differences),
    );
    const byStreet = STREETS.flatMap((name) => street.filter((row) => row.name === name));
    const [hands, , decisions] = this.#all;
    return {
      hands,
      ...agreementOf(this.#all),
      selfAgreement: decisions === 0 ? null : this.#selfAgreement / decisions,
      rows: { street: byStreet, position, played, rule },
    };
  }

  #keep(example: Example<Hand>, examples: Example<Hand>[]): void {
    const { agreement } = example.decision;
    const at = examples.findLastIndex(({ decision }) => decision.agreement <= agreement) + 1;
    examples.splice(at, 0, example);
    examples.length = Math.min(examples.length, this.#mostExamples);
  }
}

function observeHand(moments: RatioMoments, decisions: readonly ComparedDecision[]): void {
  observeRatio(moments, sum(decisions.map(({ agreement }) => agreement)), decisions.length);
}

function agreementOf(moments: RatioMoments): Agreement {
  const [, , decisions] = moments;
  const { share, ci95 } = estimateShare(moments);
  return { decisions, agreement: share, agreementCi95: ci95 };
}
