<script setup lang="ts">
import PanelFindings from '../../panel/PanelFindings.vue';
import { computed, ref } from 'vue';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import PointFindings from './PointFindings.vue';
import SweepPoints from './SweepPoints.vue';

const { snapshot } = defineProps<{ snapshot: RunSnapshot<'sweep'>; isBrief?: boolean }>();

/** Until the user chooses a point, the leading one is followed. */
const chosenKey = ref<string>();
const pointKey = computed(() => chosenKey.value ?? snapshot.results.leadingPoint);
</script>

<template>
  <SweepPoints
    :run="snapshot"
    :results="snapshot.results"
    :selected="isBrief ? undefined : pointKey"
    :is-brief
    @select="chosenKey = $event"
  />
  <PanelFindings
    :snapshot
    :title="`The gauntlet of ${snapshot.results.gauntlet?.bot}`"
    :standing="snapshot.results.gauntlet"
    :first-table="1"
    :is-brief
  >
    <PointFindings :run="snapshot" :sweep="snapshot.results" :point-key :is-brief />
  </PanelFindings>
</template>
