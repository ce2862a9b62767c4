<!-- The grid between its controls and its legend. The slot is for what has gone wrong. -->
<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '../../../engine/reports/numbers.ts';
import AppButton from '../components/AppButton.vue';
import HandGrid from '../components/HandGrid.vue';
import SegmentedControl from '../components/SegmentedControl.vue';
import { useViewedBots } from './bots/bots-store.ts';
import { LAYERS } from './sheet/layers.ts';
import type { Picture } from './sheet/pictures.ts';
import SurveyStatus from './SurveyStatus.vue';
import { useViewer } from './viewer-store.ts';

defineProps<{ picture: Picture; variants: readonly string[]; obstacle?: string }>();
const variant = defineModel<string>('variant', { required: true });
const [viewer, bots] = [useViewer(), useViewedBots()];

const flips = computed(() => {
  if (!viewer.otherSheet || !viewer.survey?.isRead) return undefined;
  const [count, resized] = [false, true].map(
    (isSize) =>
      viewer.rows.filter(({ flip, reach }) => flip?.isSizeOnly === isSize && reach > 0).length,
  );
  const sizes = resized > 0 ? `, and ${formatCount(resized)} only in size` : '';
  return `${formatCount(count)} ${count === 1 ? 'combo flips' : 'combos flip'}${sizes}`;
});
const isUnreached = computed(
  () => viewer.survey?.isRead && viewer.sheet?.rows.every(({ reach }) => reach === 0),
);
</script>

<template>
  <div class="pane">
    <div class="bar">
      <SegmentedControl v-model="viewer.layer" label="Layer" :options="viewer.layers" />
      <select v-if="variants.length > 1" v-model="variant" class="input" aria-label="Figure">
        <option v-for="name in variants" :key="name">{{ name }}</option>
      </select>
    </div>
    <slot />
    <div class="stage">
      <HandGrid
        v-model="viewer.selectedCell"
        :label="LAYERS[viewer.layer]"
        :cells="picture.cells"
        :aria-busy="!viewer.file && !viewer.survey?.isRead"
      />
      <p v-if="obstacle" class="floating notice">{{ obstacle }}</p>
      <p v-else-if="isUnreached && viewer.layer !== 'assumed'" class="floating notice">
        {{ viewer.isBotShown ? 'The bot' : 'The solution' }} never takes this line with any hand.
        <AppButton @click="viewer.isWeighted = false">Show what it would do</AppButton>
      </p>
    </div>
    <div class="bar small key">
      <ul
        v-if="viewer.layer !== 'strategy' && picture.legend.length > 0"
        class="legend"
        aria-label="Legend"
      >
        <li v-for="({ color, label }, index) in picture.legend" :key="index">
          <span class="swatch" :style="{ background: color }" /> {{ label }}
        </li>
      </ul>
      <span class="caption muted truncate" :title="picture.caption">{{ picture.caption }}</span>
    </div>
    <div class="bar small">
      <SurveyStatus />
      <span v-if="flips" class="flips" role="status">◥ {{ flips }}</span>
      <button v-if="flips && viewer.isAgainstBefore" class="link" @click="bots.acceptChanges">
        Clear marks
      </button>
      <button v-if="viewer.isFiltered" class="link" @click="viewer.chosenGroups = []">
        Clear filter
      </button>
      <label class="weighted" title="Off: every combo counts, whether or not it gets here">
        <input v-model="viewer.isWeighted" type="checkbox" />Reach
      </label>
    </div>
  </div>
</template>

<style scoped>
.pane {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  height: 100%;
  padding: var(--space-2) var(--space-3) var(--space-1) var(--space-4);
  overflow: auto;
}
.bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-2);
}
.bar > .segments {
  flex: 0 1 auto;
  flex-wrap: wrap;
  height: auto;
}
.small {
  flex-wrap: nowrap;
  gap: var(--space-3);
  height: 20px;
  font-size: var(--text-sm);
  white-space: nowrap;
}
select {
  width: 134px;
  padding-inline: var(--space-1);
  font-size: var(--text-sm);
}
.weighted {
  display: flex;
  align-items: center;
  gap: 2px;
}
.stage {
  display: grid;
  flex: 1;
  min-height: 300px;
  margin: var(--space-1) 0;
}
.stage > * {
  grid-area: 1 / 1;
}
.notice {
  z-index: 2;
  display: grid;
  place-self: center;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}
.key {
  flex-wrap: wrap;
  row-gap: 0;
  height: auto;
  line-height: 20px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
}
.caption {
  flex: 1 1 200px;
  min-height: 20px;
}
.flips {
  font-weight: 600;
}
</style>
