<!-- How often each action is taken. A click takes it. -->
<script setup lang="ts">
import { computed } from 'vue';
import { parseTypedNumber } from '../../../../engine/math/typed-numbers.ts';
import { InputError } from '../../../../engine/problems/diagnostic.ts';
import { aggressionOf, raiseTo } from '../../../../engine/table/action.ts';
import { askForText } from '../../shell/questions.ts';
import { formatCombos, formatNumber, formatPercent } from '../sheet/figures.ts';
import { meanMix, totalReach, type SheetAction } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

const viewer = useViewer();

/** The other bot's frequencies among the same combos, by label. None if it brings none here. */
const otherShares = computed(() => {
  const { otherSheet, rows } = viewer;
  if (!otherSheet) return undefined;
  const shown = new Set(rows.map(({ combo }) => combo));
  const others = otherSheet.rows.filter(({ combo }) => shown.has(combo));
  if (totalReach(others) === 0) return undefined;
  const mix = meanMix(otherSheet, others);
  return new Map(otherSheet.actions.map(({ label }, index) => [label, mix[index]]));
});

function noteOn(label: string, combos: number): string {
  if (viewer.shownSurvey?.isRead === false) return 'so far';
  if (!otherShares.value) return formatCombos(combos);
  const share = formatPercent(otherShares.value.get(label) ?? 0);
  return `${viewer.isAgainstBefore ? 'was' : viewer.isBotShown ? 'against' : 'bot'} ${share}`;
}

const tiles = computed(() => {
  const { sheet, rows } = viewer;
  if (!sheet) return [];
  const [mix, reach] = [meanMix(sheet, rows), totalReach(rows)];
  const own = sheet.actions.map((offer, index) => ({
    ...offer,
    key: index + 1,
    share: mix[index],
    note: noteOn(offer.label, reach * mix[index]),
  }));
  const othersOnly = (viewer.otherSheet?.actions ?? [])
    .filter(({ label }) => otherShares.value?.get(label) && own.every((one) => one.label !== label))
    .map((offer) => ({ ...offer, key: Infinity, share: 0, note: noteOn(offer.label, 0) }));
  const rankOf = ({ action }: SheetAction): number => (action ? aggressionOf(action) : 0);
  return [...own, ...othersOnly].sort((one, other) => rankOf(one) - rankOf(other));
});

async function askForSize(): Promise<void> {
  const { minRaiseTo, maxRaiseTo, setup } = viewer.hand;
  const [least, most] = [minRaiseTo, maxRaiseTo].map((chips) =>
    formatNumber(chips / setup.bigBlind, 4),
  );
  await askForText({
    title: 'Another size',
    description: 'The range that takes it is that of the bot’s nearest size.',
    label: `Total for the street, ${least} to ${most} BB`,
    initial: least,
    action: 'Play',
    async submit(text) {
      const chips = Math.round(parseTypedNumber(text, 'decimal') * setup.bigBlind);
      if (!(chips >= minRaiseTo && chips <= maxRaiseTo)) {
        throw new InputError(`It must be a number from ${least} to ${most}.`);
      }
      viewer.play(raiseTo(chips));
    },
  });
}
</script>

<template>
  <div class="tiles" :class="{ compared: otherShares }" role="group" aria-label="Actions">
    <component
      :is="action ? 'button' : 'div'"
      v-for="{ label, color, action, key, share, note } in tiles"
      :key="label"
      class="tile"
      data-once
      :class="{ unused: share === 0 }"
      :style="{ '--color': color }"
      :title="action && key <= 9 ? `Press ${key}` : undefined"
      @click="action && viewer.play(action)"
    >
      <b class="truncate">{{ label }}</b>
      <span class="figures">
        <span class="share">{{ formatPercent(share) }}</span> <small>{{ note }}</small>
      </span>
    </component>
    <button v-if="!viewer.file && viewer.hand.canRaise" class="other" @click="askForSize">
      Other size…
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: flex;
  gap: var(--space-1);
  min-height: 50px;
  overflow-x: auto;
}
.tile {
  display: grid;
  flex: 1 1 0;
  align-content: center;
  min-width: 72px;
  padding: 3px 10px;
  border-radius: var(--radius);
  background: var(--color);
  color: var(--on-grid);
  line-height: 1.3;
  container-type: inline-size;
}
.tile:focus-visible {
  outline-color: var(--on-grid);
}
button.tile:hover {
  filter: brightness(1.1);
}
.unused {
  background: var(--grid-empty);
  box-shadow: inset 4px 0 var(--color);
  color: var(--text-muted);
}
b {
  font-size: var(--text-sm);
  font-weight: 600;
}
.figures {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.share {
  font-size: var(--text-lg);
  font-weight: 600;
}
small {
  font-size: var(--text-xs);
}
@container (max-width: 124px) {
  .figures {
    flex-direction: column;
  }
  .tiles:not(.compared) small {
    display: none;
  }
}
.other {
  flex: 0 0 56px;
  margin-left: auto;
  border: 1px dashed var(--border-control);
  border-radius: var(--radius);
  color: var(--text-muted);
  font-size: var(--text-sm);
  line-height: 1.2;
  text-align: center;
}
.other:hover {
  background: var(--surface-hover);
}
</style>
