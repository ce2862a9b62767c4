import type { Card, Holding } from '../../cards/card.ts';
import { classOf } from '../../ranges/combos.ts';
import type { CardQuery } from '../../strategy/context.ts';
import type { Choice, Policy } from '../../strategy/policy.ts';
import { aggressionOf, STREETS } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { decodeBlueprint, type Entry } from '../../training/blueprint.ts';
import { centresByStreet, nearestCentre } from '../../training/buckets.ts';
import { featuresOf } from '../../training/features.ts';
import { actionOf, CALLING, FOLDING, type Move } from '../../training/moves.ts';
import { ALL_IN, betFaced, type Situation, situationOf } from '../../training/situation.ts';
import { storyOf } from '../../training/story.ts';
import { cleaned, type Cleaning } from './cleaning.ts';
import { crowded } from './crowding.ts';
import { distanceBetween, Families } from './families.ts';
import { type Reading, readingsOf } from './translation.ts';

/** The policy of each bucket at one table. */
export type Page = (bucket: number) => Policy;

/** With so many times the room that training had, its all-in is played as a bet of that size. */
const MUCH_DEEPER = 1.6;

const OPENED = new WeakMap<Uint8Array, Playbook>();

/** A blueprint, made ready to play at any table. */
export class Playbook {
  readonly #buckets: readonly number[];
  readonly #centres: readonly Float32Array[];
  readonly #families: Families;

  /** Bots that play the same body share one, and with it their memos of buckets. */
  static of(body: Uint8Array): Playbook {
    const playbook = OPENED.get(body) ?? new Playbook(body);
    OPENED.set(body, playbook);
    return playbook;
  }

  private constructor(body: Uint8Array) {
    const { buckets, centres, entries } = decodeBlueprint(body);
    this.#buckets = buckets;
    this.#centres = centresByStreet(centres, buckets);
    this.#families = new Families(entries);
  }

  readonly bucketOf: CardQuery<[], number> = (hole: Holding, board: readonly Card[]) =>
    board.length === 0
      ? classOf(hole)
      : nearestCentre(this.#centres[board.length - 2], featuresOf(hole, board));

  hasPageAt({ street, toCall }: TableView): boolean {
    return this.#families.covers(STREETS.indexOf(street), Number(toCall > 0));
  }

  /** None where training met nothing of the kind, as after the flop if it only pushed or folded. */
  pageAt(table: TableView, cleaning: Cleaning): Page | undefined {
    const story = storyOf(table);
    const situation = situationOf(table, story);
    const family = this.#families.nearestTo(situation);
    if (family === undefined) return undefined;

    const readings = readingsOf(family, situation, betFaced(table, story));
    const { street } = story;
    const opponents = street === 0 ? situation.line.opponents : story.live.length - 1;
    const crowding = opponents / family[0].line.opponents;
    const isTrained = distanceBetween(situation, family[0]) === 0;
    const rule = !isTrained ? 'nearest_line' : readings.length > 1 ? 'translated_size' : 'trained';
    return (own) => {
      const bucket = crowding > 1 ? crowded(own, this.#centres[street], crowding) : own;
      const figures = { bucket: own };
      const choices: { -readonly [Key in keyof Choice]: Choice[Key] }[] = [];
      for (const reading of readings) {
        const chances = cleaned(this.#chancesOf(reading.entry, bucket), reading.entry, cleaning);
        chances.forEach((chance, index) => {
          if (chance === 0) return;
          const action = actionOf(moveFor(reading, index, situation), table);
          const same = choices.find((one) => aggressionOf(one.action) === aggressionOf(action));
          if (same) same.probability += chance * reading.chance;
          else choices.push({ action, probability: chance * reading.chance, rule, figures });
        });
      }
      return choices;
    };
  }

  #chancesOf({ moves, chances, line }: Entry, bucket: number): number[] {
    return moves.map((_, move) => chances[move * this.#buckets[line.street] + bucket]);
  }
}

function moveFor({ entry, isFree }: Reading, index: number, { room }: Situation): Move {
  const move = entry.moves[index];
  if (move === FOLDING && isFree) return CALLING;
  return move === ALL_IN && room > MUCH_DEEPER * entry.room ? entry.room : move;
}
