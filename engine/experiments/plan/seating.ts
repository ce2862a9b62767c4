import { RandomStream } from '../../math/random.ts';
import type { Plan, Subject } from './plan.ts';
import { chairsAt, sessionPlaceOf } from './sessions.ts';
import { STREAM } from '../../play/streams.ts';

/**
 * Who sits where, by position. The circle turns by one place each hand, so that a whole turn puts
 * every place in every position once, and it is shuffled between turns. A session has one order.
 */
export class Seating {
  readonly #plan: Plan;
  #turn = -1;
  #order: readonly Subject[];

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#order = plan.circle;
  }

  at(trial: number): Subject[] {
    const { sessionLength, rotations, circle } = this.#plan;
    if (sessionLength === undefined) return this.#turned(trial);
    const { session, hand, rotation } = sessionPlaceOf(this.#plan, trial);
    // Without rotations, the sessions take turns to begin.
    const first = rotations > 1 ? rotation : session % circle.length;
    const byChair = this.#turned(session * circle.length + first);
    return chairsAt(hand, byChair.length).map((chair) => byChair[chair]);
  }

  #turned(handIndex: number): Subject[] {
    const { circle, game } = this.#plan;
    const turn = Math.floor(handIndex / circle.length);
    // In a fixed circle larger than the table, those far apart would never meet.
    const isShuffled = game.shuffleSeats || circle.length > game.stacks.length;
    if (isShuffled && turn !== this.#turn) {
      const order = circle.slice();
      new RandomStream(game.seed, STREAM.seating, turn).shuffle(order);
      this.#order = order;
      this.#turn = turn;
    }
    const seated = this.#order.slice(0, game.stacks.length);
    for (
      let position = 0, place = handIndex % circle.length;
      position < seated.length;
      position++
    ) {
      seated[position] = this.#order[place];
      if (++place === circle.length) place = 0;
    }
    return seated;
  }
}
