import { makeHolding } from '../../cards/card.ts';
import { evaluate } from '../../cards/evaluator.ts';
import { formatAction } from '../../formats/acpc/betting.ts';
import { competitionGame } from '../../formats/acpc/game-definition.ts';
import { formatReply, type MatchState, parseMatchState } from '../../formats/acpc/match-state.ts';
import { tableOfState } from '../../formats/acpc/table-of-state.ts';
import { type Estimate, estimateMean } from '../../math/estimate.ts';
import { noMoments, observe } from '../../math/moments.ts';
import { RandomStream } from '../../math/random.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { sample } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { settle } from '../../table/pots.ts';
import { isHandOver, type TableView } from '../../table/table-view.ts';
import { policyOf } from '../../play/play-hand.ts';
import { STREAM } from '../../play/streams.ts';

/** One of our bots as the client of an ACPC dealer. */
export class AcpcPlayer {
  readonly #bot: StrategyBot;
  readonly #seed: number;
  readonly #game: HandSetup | undefined;
  readonly #bigBlindsWon = noMoments();
  #chips = 0;
  #isInHand = false;

  /** Without a game it assumes the competition's, for as many seats as the dealer shows. */
  constructor(bot: StrategyBot, seed: number, game?: HandSetup) {
    this.#bot = bot;
    this.#seed = seed;
    this.#game = game;
  }

  /** Over the hands that have ended. */
  get chips(): number {
    return this.#chips;
  }

  get isInHand(): boolean {
    return this.#isInHand;
  }

  /** In big blinds per 100 hands. */
  get winRate(): Estimate {
    return estimateMean(this.#bigBlindsWon, 100);
  }

  /** The reply, if it is our turn. Throws an InputError if the line does not fit the game. */
  hear(line: string): string | undefined {
    const state = parseMatchState(line);
    const table = tableOfState(state, this.#game ?? competitionGame(state.holes.length));
    this.#isInHand = !isHandOver(table);
    if (!this.#isInHand) this.#score(state, table);
    if (table.actor !== state.position) return undefined;
    const [one, other] = state.holes[state.position];
    const context = new StrategyContext(table, new HoldingMemo(makeHolding(one, other)));
    const keys = [STREAM.acpcClient, state.handNumber, table.actions.length];
    const fraction = new RandomStream(this.#seed, ...keys).nextFraction();
    const { action } = sample(policyOf(this.#bot, context), fraction);
    return formatReply(line, formatAction(action, table));
  }

  #score({ position, holes }: MatchState, table: TableView): void {
    const { finishingStacks } = settle(table, (seat) => {
      if (holes[seat].length === 0) throw new InputError('it hides cards at the showdown');
      return evaluate([...holes[seat], ...table.board]);
    });
    const won = finishingStacks[position] - table.setup.stacks[position];
    this.#chips += won;
    observe(this.#bigBlindsWon, won / table.setup.bigBlind);
  }
}
