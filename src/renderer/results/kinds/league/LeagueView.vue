<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  byRank,
  pairMatrix,
  pairsTable,
  rankingTable,
} from '../../../../../engine/kinds/league/tables.ts';
import { winRateChart } from '../../../../../engine/reports/charts/estimates-chart.ts';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import AppButton from '../../../components/AppButton.vue';
import ChartCard from '../../ChartCard.vue';
import WideTable from '../../WideTable.vue';
import MatrixCard from '../../panel/MatrixCard.vue';
import TableFindings from '../../panel/TableFindings.vue';

const { snapshot } = defineProps<{ snapshot: RunSnapshot<'league'>; isBrief?: boolean }>();

const matrix = computed(() => pairMatrix(snapshot.results));
const table = ref<number>();
const title = computed(
  () =>
    matrix.value.cells.flat().find((cell) => cell?.key === String(table.value))?.name ??
    'All together',
);
</script>

<template>
  <ChartCard
    title="Ranking"
    note="At the table that all share, with 95% intervals"
    :height="90 + 28 * snapshot.results.players.length"
    :draw="(palette) => winRateChart(byRank(snapshot.results), palette)"
  >
    <template v-if="!isBrief" #actions
      ><AppButton @click="table = 0">Styles and hands</AppButton></template
    >
    <WideTable label="Ranking" :table="rankingTable(snapshot.results)" />
  </ChartCard>
  <MatrixCard
    v-if="!isBrief"
    title="Pairs"
    note="What the row’s bot wins from the column’s, in bb/100"
    :matrix
    :units="snapshot.units"
    @pick="table = Number($event)"
  >
    <WideTable label="Pairs" :table="pairsTable(snapshot.results)">
      <template #cell="{ text, row, heading }">
        <button
          v-if="text && matrix.cells[row][Number(heading) - 1]"
          class="link"
          @click="table = Number(matrix.cells[row][Number(heading) - 1]?.key)"
        >
          {{ text }}
        </button>
        <template v-else>{{ text }}</template>
      </template>
    </WideTable>
  </MatrixCard>
  <TableFindings v-if="table !== undefined" :snapshot :table :title @close="table = undefined" />
</template>
