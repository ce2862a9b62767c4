<script setup lang="ts">
import { computed } from 'vue';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { positionNameIn } from '../../../engine/table/hand-setup.ts';
import CardRow from '../components/CardRow.vue';
import { describePlayed, formatChips, type Frame } from './frames.ts';

const { record, frame, hero } = defineProps<{
  record: HandRecord;
  frame: Frame;
  /** By position: whether the hand is seen through this seat's eyes. The first sits in front. */
  hero?: readonly boolean[];
}>();

const SEAT_ORBIT = { x: 39, y: 38 };
const BET_ORBIT = { x: 23, y: 19 };

const action = computed(() => record.actions[frame.actionIndex ?? -1]);

const seats = computed(() =>
  record.holes.map((hole, position, { length }) => {
    const front = hero?.includes(true) ? hero.indexOf(true) : length - 1;
    const angle = (2 * Math.PI * (position - front)) / length;
    const at = ({ x, y }: typeof SEAT_ORBIT): Record<string, string> => ({
      left: `${50 - x * Math.sin(angle)}%`,
      top: `${50 + y * Math.cos(angle)}%`,
    });
    return {
      label: positionNameIn(record.setup, position),
      name: record.players?.[position] ?? `Player ${position + 1}`,
      cards: hole.map((card) => card ?? undefined),
      isInFront: position === front,
      place: at(SEAT_ORBIT),
      betPlace: at(BET_ORBIT),
      won: frame.winnings?.[position] ?? 0,
    };
  }),
);

const chips = (amount: number): string => formatChips(amount, record);
</script>

<template>
  <div class="room">
    <section class="table" :class="{ crowded: seats.length > 6 }" aria-label="Table">
      <div class="felt">
        <CardRow class="board" :cards="frame.board" />
        <template v-if="frame.winnings">
          <CardRow v-for="(cards, run) in record.laterBoards" :key="run" class="board" :cards />
        </template>
        <p>
          Pot <strong>{{ chips(frame.pot) }}</strong>
          <template v-if="frame.winnings && record.rake > 0"
            >, rake {{ chips(record.rake) }}</template
          >
        </p>
        <p v-if="record.setup.tournament" class="muted">
          Prizes {{ record.setup.tournament.payouts.join(', ') }}
        </p>
      </div>
      <template v-for="(seat, position) in seats" :key="position">
        <div
          class="seat"
          :class="{ acting: action?.position === position, folded: frame.folded[position] }"
          :style="seat.place"
          role="group"
          :aria-label="seat.label"
        >
          <CardRow class="hole" :cards="seat.cards" />
          <div class="plate" :class="{ hero: hero?.[position], roomy: seat.isInFront }">
            <span class="truncate" :title="seat.name">{{ seat.name }}</span>
            <span class="muted">{{ seat.label }} · {{ chips(frame.stacks[position]) }}</span>
          </div>
          <span v-if="action?.position === position" class="tag played">
            {{ describePlayed(action, record) }}
          </span>
          <span v-else-if="seat.won" class="tag" :class="seat.won > 0 ? 'won' : 'lost'">
            {{ seat.won > 0 ? '+' : '' }}{{ chips(seat.won) }}
          </span>
        </div>
        <span v-if="frame.bets[position] > 0" class="bet" :style="seat.betPlace">
          {{ chips(frame.bets[position]) }}
        </span>
      </template>
    </section>
  </div>
</template>

<style scoped>
.room {
  container-type: size;
  display: grid;
  flex: 1;
  place-items: center;
}
/* Everything on it is in em, so that it grows with the room. */
.table {
  position: relative;
  width: min(100cqw, 150cqh);
  height: min(100cqh, 88cqw);
  font-size: clamp(11px, min(1.9cqw, 2.3cqh), 18px);
  font-variant-numeric: tabular-nums;
}
.felt {
  position: absolute;
  inset: 15% 12%;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.5em;
  border: 0.5em solid var(--border-strong);
  border-radius: 50%;
  background: var(--success-soft);
}
.board {
  font-size: 1.35em;
}
.seat,
.bet {
  position: absolute;
  translate: -50% -50%;
}
.seat {
  display: grid;
  grid-template-columns: 100%;
  justify-items: center;
  gap: 0.2em;
  width: 10.5em;
}
.crowded .seat {
  width: 8.5em;
  font-size: 0.92em;
}
.folded .hole {
  filter: grayscale(1);
  scale: 0.8;
}
.plate {
  display: grid;
  width: 100%;
  padding: 0.25em 0.5em;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  text-align: center;

  &.hero {
    background: var(--surface-selected);
    font-weight: 600;
  }
}
/* A sweep point's name is long, and the seat in front has no close neighbours. */
.table:not(.crowded) .roomy {
  width: max-content;
  min-width: 10.5em;
  max-width: 26em;
}
.folded .plate {
  border-style: dashed;
  color: var(--text-muted);
}
.acting .plate {
  outline: 2px solid var(--accent);
}
.tag,
.bet {
  padding: 0.05em 0.6em;
  border-radius: 1em;
  font-weight: 600;
  white-space: nowrap;
}
.tag {
  position: absolute;
  top: calc(100% + 0.3em);
}
.bet {
  border: 1px solid var(--warning);
  background: var(--warning-soft);
}
.played {
  background: var(--accent-fill);
  color: var(--on-fill);
}
.won {
  background: var(--better-soft);
  color: var(--better);
}
.lost {
  background: var(--worse-soft);
  color: var(--worse);
}
</style>
