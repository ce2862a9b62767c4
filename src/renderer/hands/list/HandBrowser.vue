<script setup lang="ts">
import { formatCount } from '../../../../engine/reports/numbers.ts';
import ErrorState from '../../components/ErrorState.vue';
import WarningBar from '../../components/WarningBar.vue';
import FilterBar from './FilterBar.vue';
import HandTable from './HandTable.vue';
import { useListing } from './listing-store.ts';
import RefusedHands from './RefusedHands.vue';

defineEmits<{ open: [place: number] }>();
const listing = useListing();
</script>

<template>
  <ErrorState v-if="listing.error" title="These hands cannot be listed" :error="listing.error" />
  <div v-else class="browser">
    <WarningBar v-if="listing.progress?.isCut">
      <p>
        A list ends at {{ formatCount(listing.progress.hands + listing.progress.refused) }} hands,
        and there are more.
      </p>
    </WarningBar>
    <RefusedHands
      v-if="listing.progress?.refused"
      :count="listing.progress.refused"
      :starts-open="listing.progress.hands === 0"
    />
    <FilterBar @submit="$emit('open', 0)" />
    <HandTable @open="$emit('open', $event)" />
  </div>
</template>

<style scoped>
.browser {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  height: 100%;
}
</style>
