<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue';
import { parseCards } from '../../../../engine/cards/card.ts';
import type { FlopRow, TextureRow } from '../../../../engine/grid/flops/flop-report.ts';
import { TEXTURES } from '../../../../engine/grid/flops/textures.ts';
import { actionsIn, describeFlops, flopsCsv } from '../../../../engine/reports/flops.ts';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import CardRow from '../../components/CardRow.vue';
import ErrorState from '../../components/ErrorState.vue';
import ProgressBar from '../../components/ProgressBar.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { useLoaded } from '../../components/use-loaded.ts';
import { call } from '../../ipc.ts';
import { exportFile } from '../export/grid-files.ts';
import { afterDeal } from '../line/walk.ts';
import { useViewer } from '../viewer-store.ts';
import FlopChart from './FlopChart.vue';
import { useFlops } from './flops-store.ts';

const SAMPLE = 150;
const EXTENTS = { sample: `${SAMPLE} flops`, all: 'All 1,755' };
const TABS = { textures: 'By texture', flops: 'By flop' };

const { bot } = defineProps<{ bot: string }>();
const emit = defineEmits<{ close: [] }>();
const [viewer, flops] = [useViewer(), useFlops()];
const { request } = viewer.query;
const tab = ref<keyof typeof TABS>(flops.texture === 'All' ? 'textures' : 'flops');

const { value: loaded, error } = useLoaded(
  () => flops.extent,
  (extent) => flops.reportOf({ bot, request, sample: extent === 'all' ? undefined : SAMPLE }),
);
onUnmounted(() => call('flops.cancel'));
const report = computed(() =>
  loaded.value?.isSample === (flops.extent === 'sample') ? loaded.value : undefined,
);

function sorted<Row extends FlopRow | TextureRow>(rows: readonly Row[]): readonly Row[] {
  const { by, isReversed } = flops.sorting;
  const ordered = by ? rows.toSorted((one, other) => other.actions[by] - one.actions[by]) : rows;
  return isReversed ? ordered.toReversed() : ordered;
}

const shownFlops = computed(() => {
  const texture = TEXTURES.find(({ name }) => name === flops.texture);
  const all = report.value?.flops ?? [];
  return sorted(
    all.filter(({ flop, combos }) => combos > 0 && (texture?.has(parseCards(flop)) ?? true)),
  );
});

function open({ flop }: FlopRow): void {
  const { walk } = viewer;
  const cursor = walk.entries.findIndex(({ action }) => action === 'deal');
  viewer.walk = { ...afterDeal({ ...walk, cursor }, parseCards(flop)), cursor: walk.cursor };
  emit('close');
}

async function exportCsv(): Promise<void> {
  if (!report.value) return;
  const type = { name: 'CSV', extensions: ['csv'] };
  await exportFile({ suggestedName: 'flops.csv', type, content: flopsCsv(report.value) });
}
</script>

<template>
  <AppDialog
    title="This line on other flops"
    :description="report ? describeFlops(report) : 'Asking the bot…'"
    :width="820"
    @close="emit('close')"
  >
    <div class="bar">
      <SegmentedControl v-model="tab" label="Rows" :options="TABS" />
      <select v-if="tab === 'flops'" v-model="flops.texture" class="input" aria-label="Texture">
        <option>All</option>
        <option v-for="{ name } in TEXTURES" :key="name">{{ name }}</option>
      </select>
      <SegmentedControl v-model="flops.extent" class="extent" label="Flops" :options="EXTENTS" />
    </div>
    <ErrorState v-if="error" title="The flops could not be read" :error />
    <ProgressBar
      v-else-if="!report"
      label="Flops read"
      :value="flops.progress.done"
      :max="flops.progress.total"
    />
    <p v-else-if="report.textures.length === 0">The bot never takes this line with any hand.</p>
    <FlopChart
      v-else-if="tab === 'textures'"
      v-slot="{ row }"
      heading="Texture"
      :rows="sorted(report.textures)"
      :used="actionsIn(report)"
    >
      <button type="button" class="link" @click="[flops.texture, tab] = [row.texture, 'flops']">
        {{ row.texture }}
      </button>
    </FlopChart>
    <FlopChart v-else v-slot="{ row }" heading="Flop" :rows="shownFlops" :used="actionsIn(report)">
      <button type="button" class="link" :title="`Open ${row.flop}`" @click="open(row)">
        <CardRow :cards="parseCards(row.flop)" inline />
      </button>
    </FlopChart>
    <template #actions>
      <AppButton :disabled="!report" @click="exportCsv">Export CSV…</AppButton>
      <AppButton @click="emit('close')">Close</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.bar {
  display: flex;
  gap: var(--space-3);
}
select {
  width: 180px;
}
.extent {
  margin-left: auto;
}
</style>
