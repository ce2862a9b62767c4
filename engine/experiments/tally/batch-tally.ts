import { combineDigests, EMPTY_DIGEST, Hasher, type Digest } from '../../math/digest.ts';
import type { DealRange, Plan, Subject } from '../plan/plan.ts';
import { notableOf, phhOf, stakesScale, type TrialFacts } from '../trials/trial-hands.ts';
import { handIn, type SeatedHand, type Trial } from '../trials/trial.ts';
import type { Batch } from './batch.ts';
import { causesOf } from './causes.ts';
import { DealScore, scoreTrial, totalFor } from './deal-score.ts';
import { DeltaTally, type Change } from './delta-tally.ts';
import {
  causeList,
  enter,
  lossesList,
  winsList,
  wouldEnter,
  type NotableHand,
  type NotableHands,
} from './notable-hands.ts';
import { Shortlist } from './shortlist.ts';
import { SubjectTally } from './subject-tally.ts';

/** A candidate's actions are written out only if it is still in its list when the batch ends. */
interface Candidate {
  readonly chips: number;
  readonly position: number;
  /** Not the trial, which would keep every point's hands alive. */
  readonly trial: TrialFacts;
  readonly hand: SeatedHand;
  readonly at: number;
}

interface Ledger {
  readonly subject: Subject;
  readonly tally: SubjectTally;
  readonly delta: DeltaTally;
  readonly wins: Candidate[];
  readonly losses: Candidate[];
  /** Of the deal being added, if it is seated. */
  score: DealScore;
}

/** Turns played deals into a batch's sums, digest and notable hands. */
export class BatchTally {
  readonly #plan: Plan;
  readonly #seats: number;
  readonly #ledgers: ReadonlyMap<Subject, Ledger>;
  readonly #seatedLedgers: readonly Ledger[];
  readonly #causeLists: NotableHands = {};
  #digest: Digest = EMPTY_DIGEST;

  constructor(plan: Plan) {
    const { players, points, circle, game } = plan;
    this.#plan = plan;
    this.#seats = game.stacks.length;
    this.#ledgers = new Map([...players, ...points].map((one) => [one, this.#openLedger(one)]));
    this.#seatedLedgers = [...new Set(circle)].map((subject) => this.#ledgerOf(subject));
  }

  /** The rotations of one hand or tournament. The hands of a session must come in order. */
  addDeal(trials: readonly Trial[]): void {
    for (const ledger of this.#seatedLedgers) ledger.score = new DealScore(this.#seats);
    const ledgers: Ledger[] = [];
    const scores: DealScore[] = [];
    for (const trial of trials) {
      for (let seat = 0; seat < this.#seats; seat++) {
        ledgers[seat] = this.#seatedLedgerOf(trial.seated[seat]);
        scores[seat] = ledgers[seat].score;
      }
      scoreTrial(trial, scores);
      this.#noteExtremes(trial, ledgers);
    }
    for (const { tally, score } of this.#seatedLedgers) tally.add(score);
    const { reference } = this.#plan;
    if (reference !== undefined) this.#addPoints(trials, reference);
    this.#digest = combineDigests(this.#digest, digestOf(trials, this.#plan.standIns));
  }

  toBatch(range: DealRange, shortlist = new Shortlist()): Batch {
    shortlist.begin(range);
    const batch: Batch = { ...range, digest: this.#digest, sums: {}, notable: this.#causeLists };
    const list = (name: string, candidates: readonly Candidate[]): void => {
      const admitted = shortlist.admit(name, candidates);
      if (admitted.length > 0) batch.notable[name] = admitted.map(withActions);
    };
    for (const { subject, tally, wins, losses } of this.#ledgers.values()) {
      batch.sums[subject.key] = tally.toSums();
      list(winsList(subject.key), wins);
      list(lossesList(subject.key), losses);
    }
    for (const point of this.#plan.points) {
      Object.assign(batch.sums[point.key], this.#ledgerOf(point).delta.toSums());
    }
    return batch;
  }

  #addPoints(trials: readonly Trial[], reference: Subject): void {
    const referenceScore = this.#ledgerOf(reference).score;
    const { points, standIns } = this.#plan;
    for (const point of points) {
      const ledger = this.#ledgerOf(point);
      let { score } = ledger;
      if (standIns.length > 0) {
        const isSame = trials.every(({ variants }) => !variants.has(point));
        score = isSame ? referenceScore : this.#scoreStandIn(point, reference, trials);
        ledger.tally.add(score);
      }
      ledger.delta.add(score, referenceScore, this.#changesOf(point, reference, trials));
    }
  }

  #scoreStandIn(point: Subject, reference: Subject, trials: readonly Trial[]): DealScore {
    const score = new DealScore(this.#seats);
    for (const trial of trials) {
      const scoreAt = trial.seated.map((subject) => (subject === reference ? score : undefined));
      scoreTrial(trial.variants.get(point) ?? trial, scoreAt);
    }
    return score;
  }

  #changesOf(point: Subject, reference: Subject, trials: readonly Trial[]): Change[] {
    return trials.flatMap((trial): Change[] => {
      const { seated, hands, credited, partings, variants } = trial;
      const parting = partings.get(point);
      if (parting === undefined) return [];
      const variant = variants.get(point);
      if (variant === undefined) return [{ chips: 0, causes: [] }];
      const chips =
        totalFor(reference, seated, variant.credited) - totalFor(reference, seated, credited);
      // Examples go by the plain chips of the hand where they part, which is what its replay shows.
      const at = parting.handIndex ?? 0;
      const { played, seats } = handIn(hands, at);
      const inHand = seats.map((seat) => seated[seat]);
      const seen =
        totalFor(reference, inHand, handIn(variant.hands, at).played.winnings) -
        totalFor(reference, inHand, played.winnings);
      const size = seen * stakesScale(played, this.#plan.game);
      const causes = causesOf(parting, played.table.setup);
      for (const cause of causes) {
        const list = (this.#causeLists[causeList(point.key, cause)] ??= []);
        enter(list, notableOf(trial, at, seats.length, parting.position, size));
      }
      return [{ chips, causes }];
    });
  }

  /** `ledgers` is by seat. */
  #noteExtremes(trial: Trial, ledgers: readonly Ledger[]): void {
    for (let at = 0; at < trial.hands.length; at++) {
      const hand = handIn(trial.hands, at);
      const { played, seats } = hand;
      const scale = stakesScale(played, this.#plan.game);
      for (let position = 0; position < seats.length; position++) {
        const chips = played.winnings[position] * scale;
        const { wins, losses } = ledgers[seats[position]];
        const list = chips > 0 ? wins : losses;
        if (chips === 0 || !wouldEnter(list, chips)) continue;
        const { index, seated, places } = trial;
        enter(list, { chips, position, trial: { index, seated, places }, hand, at });
      }
    }
  }

  #openLedger(subject: Subject): Ledger {
    const [tally, score] = [new SubjectTally(this.#plan.game), new DealScore(this.#seats)];
    const delta = new DeltaTally(this.#plan.sessionLength);
    return { subject, tally, score, delta, wins: [], losses: [] };
  }

  /** Among so few, a search is quicker than the map. */
  #seatedLedgerOf(subject: Subject): Ledger {
    let at = 0;
    while (this.#seatedLedgers[at].subject !== subject) at++;
    return this.#seatedLedgers[at];
  }

  #ledgerOf(subject: Subject): Ledger {
    return this.#ledgers.get(subject) as Ledger;
  }
}

function withActions({ chips, position, trial, hand, at }: Candidate): NotableHand {
  return {
    ...notableOf(trial, at, hand.seats.length, position, chips),
    phh: phhOf(trial, at, hand),
  };
}

/** Covers the cards and the plain winnings of every hand, for the circle and for each point. */
function digestOf(trials: readonly Trial[], standIns: readonly Subject[]): Digest {
  const hasher = new Hasher();
  for (const { index, hands, variants } of trials) {
    hasher.add(index);
    for (let at = 0; at < hands.length; at++) {
      const { deal, winnings } = handIn(hands, at).played;
      hasher.add(packed(deal.board));
      hashChips(hasher, winnings);
    }
    for (const point of standIns) {
      const own = variants.get(point)?.hands ?? hands;
      for (let at = 0; at < own.length; at++) hashChips(hasher, handIn(own, at).played.winnings);
    }
  }
  return hasher.digest;
}

function packed(board: readonly number[]): number {
  let bits = 0;
  for (let at = 0; at < board.length; at++) bits = (bits << 6) | board[at];
  return bits;
}

function hashChips(hasher: Hasher, chips: readonly number[]): void {
  for (let position = 0; position < chips.length; position++) hasher.add(chips[position]);
}
