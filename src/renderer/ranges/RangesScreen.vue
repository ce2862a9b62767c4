<script setup lang="ts">
import { Flag, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { parseHolding } from '../../../engine/cards/card.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { classOf, comboOf } from '../../../engine/ranges/combos.ts';
import AppButton from '../components/AppButton.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import SplitPane from '../components/SplitPane.vue';
import StatusBadge from '../components/StatusBadge.vue';
import type { ScreenTargets } from '../shell/screens.ts';
import { showToast } from '../shell/toasts.ts';
import GridPane from './GridPane.vue';
import BotButtons from './bots/BotButtons.vue';
import { useViewedBots } from './bots/bots-store.ts';
import ConsentNotice from './bots/ConsentNotice.vue';
import ExportMenu from './export/ExportMenu.vue';
import { openGridFile } from './export/grid-files.ts';
import ActionTiles from './line/ActionTiles.vue';
import DealPane from './line/DealPane.vue';
import LineBar from './line/LineBar.vue';
import { useLineKeys } from './line/use-line-keys.ts';
import { walkOf } from './line/walk.ts';
import SidePanel, { type Tab } from './panel/SidePanel.vue';
import { usePicture } from './sheet/use-picture.ts';
import SolutionBar from './solver/SolutionBar.vue';
import { solveAsAudited } from './solver/solver-actions.ts';
import SpotButtons from './solver/SpotButtons.vue';
import type { RangesTarget } from './target.ts';
import { useViewer } from './viewer-store.ts';

defineProps<{ target?: ScreenTargets['ranges'] }>();
const [viewer, bots] = [useViewer(), useViewedBots()];
const { picture, variants, variant, obstacle } = usePicture();
const tab = ref<Tab>('combos');

async function show(target: RangesTarget): Promise<void> {
  const { request, holding, compareWith } = target;
  viewer.file = undefined;
  if (compareWith) viewer.layer = 'difference';
  else if (viewer.layer === 'difference') viewer.layer = 'strategy';
  try {
    if (request) [viewer.walk, viewer.chosenGroups] = [walkOf(request), []];
    if (holding) {
      const hole = parseHolding(holding);
      [viewer.selectedCell, viewer.selectedCombo] = [classOf(hole), comboOf(...hole)];
      tab.value = 'combos';
    }
    await solveAsAudited(target);
  } catch (error) {
    showToast({ message: `That spot cannot be shown: ${messageOf(error)}`, isError: true });
  }
}
// A file that was opened from another screen is what this one first shows.
watch(() => bots.target, show, { immediate: !viewer.file });

useLineKeys();

const fileState = computed(() => viewer.file?.grid.stateRender?.replaceAll('\n', ' · '));
const hasGrid = computed(() =>
  viewer.file ? viewer.file.sheet.rows.length > 0 : viewer.hand.phase === 'betting',
);
const botErrorTitle = computed(() =>
  bots.bot ? 'Showing the last version that worked' : 'The bot cannot be read',
);
</script>

<template>
  <ScreenLayout title="Ranges" :subtitle="viewer.file?.path" fill>
    <template #status>
      <StatusBadge v-if="viewer.file" tone="accent">{{ viewer.file.version }} file</StatusBadge>
      <BotButtons v-else />
    </template>
    <template #actions>
      <AppButton v-if="viewer.file" :icon="X" @click="viewer.file = undefined">Close</AppButton>
      <SpotButtons />
      <AppButton @click="openGridFile">Open…</AppButton>
      <ExportMenu :picture />
    </template>

    <div class="viewer">
      <div class="top">
        <LineBar v-if="!viewer.file" />
        <p v-else-if="fileState" class="muted truncate" :title="fileState">{{ fileState }}</p>
        <SolutionBar v-if="!viewer.file" />
        <ActionTiles v-if="hasGrid" />
      </div>
      <SplitPane v-if="hasGrid" name="combos" side="right" :size="340" :min="280" :max="640">
        <template #side><SidePanel v-model="tab" /></template>
        <GridPane v-model:variant="variant" :picture :variants :obstacle>
          <ErrorState
            v-if="bots.error && !viewer.file"
            :title="botErrorTitle"
            :error="bots.error"
          />
          <ConsentNotice v-if="bots.unallowed && !viewer.file" :bot="bots.unallowed" />
          <ErrorState v-if="viewer.error" title="The grid is incomplete" :error="viewer.error">
            <AppButton @click="viewer.forget">Try again</AppButton>
          </ErrorState>
        </GridPane>
      </SplitPane>
      <EmptyState
        v-else-if="viewer.file"
        :icon="Flag"
        title="This file holds no hands"
        text="A response has none when nobody is to act."
      />
      <DealPane v-else-if="viewer.hand.phase === 'dealing'" :key="viewer.walk.cursor" />
      <EmptyState
        v-else
        :icon="Flag"
        :title="viewer.hand.phase === 'showdown' ? 'Showdown' : 'All but one have folded'"
        text="The hand is over. Choose a step above to try another line."
      >
        <AppButton @click="viewer.goTo(viewer.walk.cursor - 1)">Step back</AppButton>
        <AppButton @click="viewer.goTo(0)">Start again</AppButton>
      </EmptyState>
    </div>
  </ScreenLayout>
</template>

<style scoped>
.viewer {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.top {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4) var(--space-3);
  border-bottom: 1px solid var(--border);
}
</style>
