<script setup lang="ts">
import { formatCount } from '../../../../engine/reports/numbers.ts';
import ErrorState from '../../components/ErrorState.vue';
import SplitPane from '../../components/SplitPane.vue';
import WarningBar from '../../components/WarningBar.vue';
import ComparePane from '../compare/ComparePane.vue';
import FilterBar from './FilterBar.vue';
import HandTable from './HandTable.vue';
import { useListing } from './listing-store.ts';
import RefusedHands from './RefusedHands.vue';

defineEmits<{ open: [place: number]; pickBot: [] }>();
const listing = useListing();
</script>

<template>
  <ErrorState v-if="listing.error" title="These hands cannot be listed" :error="listing.error" />
  <div v-else class="browser">
    <WarningBar v-if="listing.progress?.isCut">
      <p>A list ends at {{ formatCount(listing.length) }} hands, and there are more.</p>
    </WarningBar>
    <RefusedHands
      v-if="listing.progress?.refused"
      :count="listing.progress.refused"
      :starts-open="listing.progress.hands === 0"
    />
    <SplitPane
      class="panes"
      name="comparison"
      side="right"
      :size="340"
      :min="300"
      :collapsed="!listing.compared.source"
    >
      <template #side><ComparePane @pick-bot="$emit('pickBot')" /></template>
      <div class="list">
        <FilterBar @submit="$emit('open', 0)" />
        <HandTable @open="$emit('open', $event)" />
      </div>
    </SplitPane>
  </div>
</template>

<style scoped>
.browser,
.list {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.panes {
  flex: 1;
  min-height: 0;
}
.list {
  container-type: inline-size;
}
</style>
