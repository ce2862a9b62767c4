<script setup lang="ts">
import { Save } from '@lucide/vue';
import { computed, ref } from 'vue';
import { panelPointsTable, pointMatrix } from '../../../../../engine/kinds/panel-sweep/tables.ts';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import AppButton from '../../../components/AppButton.vue';
import { useCommand } from '../../../shell/commands.ts';
import WideTable from '../../WideTable.vue';
import MatrixCard from '../../panel/MatrixCard.vue';
import PanelFindings from '../../panel/PanelFindings.vue';
import { saveAsBot } from '../../run-actions.ts';

const { snapshot } = defineProps<{ snapshot: RunSnapshot<'panel_sweep'>; isBrief?: boolean }>();

/** Until the user chooses a point, the leading one is followed. */
const chosenKey = ref<string>();
const table = ref<number>();
const point = computed(() => {
  const { points, leader } = snapshot.results;
  return points.find(({ key }) => key === (chosenKey.value ?? leader)) ?? points[0];
});
const points = computed(() => panelPointsTable(snapshot.results));

function pick(id: string): void {
  const [key, at] = id.split(' ');
  [chosenKey.value, table.value] = [key, at === undefined ? undefined : Number(at)];
}

const save = (): Promise<void> => saveAsBot(snapshot, point.value, snapshot.results.bot);
useCommand('run.saveBot', save);
</script>

<template>
  <MatrixCard
    title="Points"
    :note="`Deltas by ${Object.keys(snapshot.results.ownValues).join(', ')}. ▲ and ▼ mark significant ones`"
    :matrix="pointMatrix(snapshot.results)"
    :units="snapshot.units"
    @pick="pick"
  >
    <WideTable label="Points" :table="points">
      <template #cell="{ text, row, heading }">
        <button
          v-if="heading === points.header[0]"
          class="link"
          @click="pick(snapshot.results.points[row].key)"
        >
          {{ text }}
        </button>
        <template v-else>{{ text }}</template>
      </template>
    </WideTable>
  </MatrixCard>
  <PanelFindings
    :snapshot
    title="The leader on fresh deals"
    :standing="snapshot.results.gauntlet"
    :first-table="point.tables.length"
    :is-brief
  >
    <PanelFindings
      v-if="!isBrief"
      v-model:table="table"
      :snapshot
      :title="point.name"
      :standing="point"
      :point="point.key"
    >
      <template #actions>
        <AppButton
          :variant="point.verdict === 'better' ? 'primary' : 'default'"
          :icon="Save"
          @click="save"
          >Save this point as a bot…</AppButton
        >
      </template>
    </PanelFindings>
  </PanelFindings>
</template>
