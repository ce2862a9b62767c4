import type {
  GameByHand,
  HandByHand,
  HandSoFar,
} from '../../../engine/experiments/by-hand/play-on.ts';
import { formatPhhHand } from '../../../engine/formats/phh/write.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import { sum } from '../../../engine/math/sum.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { Action } from '../../../engine/table/action.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import type { ShownHand } from '../../ipc/features/hands.ts';
import type { SittingState } from '../../ipc/features/play.ts';
import type { BotSource } from '../../ipc/features/ranges.ts';

type PlayOn = (soFar: HandSoFar) => Promise<HandByHand>;

/** The user's game against bots. The hands are kept here, so a worker that fails loses none. */
export class Sitting {
  /** How many of the finished hands have been written to a file. */
  savedHands = 0;
  readonly #game: GameByHand;
  readonly #sources: readonly BotSource[];
  readonly #playOn: PlayOn;
  readonly #finished: HandByHand[] = [];
  #live: (HandByHand & Pick<HandSoFar, 'moves'>) | undefined;
  #turn = 0;

  /** `sources` are those of the game's opponents. */
  constructor(game: GameByHand, sources: readonly BotSource[], playOn: PlayOn) {
    this.#game = game;
    this.#sources = sources;
    this.#playOn = playOn;
  }

  get state(): SittingState {
    const won = this.#finished.map(({ record: { setup, finishingStacks }, chairs }) => {
      const own = chairs.indexOf(0);
      return ((finishingStacks ?? setup.stacks)[own] - setup.stacks[own]) / setup.bigBlind;
    });
    return {
      seed: this.#game.seed,
      finishedHands: this.#finished.length,
      isLive: this.#live !== undefined,
      bigBlindsWon: sum(won),
      turn: this.#turn,
    };
  }

  /** Of the finished hands. */
  get records(): HandRecord[] {
    return this.#finished.map(({ record }) => record);
  }

  get listed(): FoundHand[] {
    return this.#finished.map(({ record, chairs }, at) => ({
      id: String(at + 1),
      hero: chairs.indexOf(0),
      record,
    }));
  }

  get phh(): string {
    const fields = { _seed: this.#game.seed };
    return this.records
      .map((record, at) => `[${at + 1}]\n${formatPhhHand(record, { hand: at + 1, ...fields })}`)
      .join('\n');
  }

  /** `number` counts from 1. */
  hand(number: number): ShownHand {
    const all = this.#live ? [...this.#finished, this.#live] : this.#finished;
    if (number > all.length) {
      throw new InputError(`there is no hand ${number}: this game has ${all.length}`);
    }
    const { record, decisions, chairs } = all[number - 1];
    const bots = chairs.map((chair) => (chair === 0 ? undefined : this.#sources[chair - 1]));
    const turn = number > this.#finished.length ? this.#turn : undefined;
    return { record, decisions, bots, hero: chairs.indexOf(0), count: all.length, turn };
  }

  async deal(turn: number): Promise<SittingState> {
    if (this.#live === undefined) await this.#advance(turn, []);
    return this.state;
  }

  async act(turn: number, action: Action): Promise<SittingState> {
    if (this.#live !== undefined) await this.#advance(turn, [...this.#live.moves, action]);
    return this.state;
  }

  /** Does nothing if that turn is past, or passes meanwhile. */
  async #advance(turn: number, moves: readonly Action[]): Promise<void> {
    if (turn !== this.#turn) return;
    const hand = await this.#playOn({ game: this.#game, earlier: this.records, moves });
    if (turn !== this.#turn) return;
    this.#turn++;
    this.#live = hand.record.finishingStacks ? undefined : { ...hand, moves };
    if (this.#live === undefined) this.#finished.push(hand);
  }
}
