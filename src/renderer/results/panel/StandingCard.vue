<!-- One bot at each table of a panel. Choosing a table gives its number among them. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Standing } from '../../../../engine/experiments/panel/standing.ts';
import {
  heightOfStanding,
  standingChart,
  standingTable,
} from '../../../../engine/reports/panel.ts';
import type { Units } from '../../../../engine/reports/units.ts';
import ChartCard from '../ChartCard.vue';
import WideTable from '../WideTable.vue';

const { standing, units } = defineProps<{
  title: string;
  standing: Standing;
  units: Units;
  isBrief?: boolean;
}>();
defineEmits<{ open: [table: number] }>();

const table = computed(() => standingTable(standing, units));
</script>

<template>
  <ChartCard
    :title
    note="With 95% intervals. ▲ and ▼ allow for the number of tables"
    :height="heightOfStanding(standing)"
    :draw="(palette) => standingChart(standing, palette, units)"
    @pick="$emit('open', Number($event))"
  >
    <template #actions><slot name="actions" /></template>
    <WideTable v-if="!isBrief" :label="title" :table>
      <template #cell="{ text, row, heading }">
        <button
          v-if="heading === 'Table' && standing.tables[row]?.hands"
          class="link"
          @click="$emit('open', row)"
        >
          {{ text }}
        </button>
        <template v-else>{{ text }}</template>
      </template>
    </WideTable>
  </ChartCard>
</template>
