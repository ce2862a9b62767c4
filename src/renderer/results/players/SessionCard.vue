<!-- How win rates, or a point's delta, move through a session. Without sessions it shows nothing. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  curvesWith,
  SESSION_MEASURES,
  sessionChart,
  type SessionMeasure,
} from '../../../../engine/reports/charts/session-chart.ts';
import SegmentedControl from '../../components/SegmentedControl.vue';
import ChartCard from '../ChartCard.vue';

const { subjects, note = 'With 95% bands' } = defineProps<{
  subjects: Parameters<typeof curvesWith>[1];
  note?: string;
}>();

const chosen = ref<SessionMeasure>('rate');
const hasDelta = computed(() => curvesWith('delta', subjects).length > 0);
const measure = computed(() => (hasDelta.value ? chosen.value : 'rate'));
const curves = computed(() => curvesWith(measure.value, subjects));
</script>

<template>
  <ChartCard
    v-if="curves.length > 0"
    title="Through the session"
    :note
    :height="Math.max(300, 124 + 40 * subjects.length)"
    :draw="(palette) => sessionChart(curves, measure, palette)"
  >
    <template v-if="hasDelta" #actions>
      <SegmentedControl v-model="chosen" label="Measure" :options="SESSION_MEASURES" />
    </template>
  </ChartCard>
</template>
