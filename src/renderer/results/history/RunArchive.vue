<script setup lang="ts">
import FormerQueue from './FormerQueue.vue';
import { ChartLine, Columns2, FolderOpen, SearchX, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { RunSummary } from '../../../ipc/features/runs.ts';
import AppButton from '../../components/AppButton.vue';
import AppCard from '../../components/AppCard.vue';
import EmptyState from '../../components/EmptyState.vue';
import IconButton from '../../components/IconButton.vue';
import ScreenLayout from '../../components/ScreenLayout.vue';
import { hasWords } from '../../components/word-search.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { moveToTrash } from '../../workspace/file-actions.ts';
import { describeLength, describeStart } from '../run-status.ts';
import RunQueue from './RunQueue.vue';
import RunStatusBadge from '../RunStatusBadge.vue';
import { isActive, useRuns } from '../runs-store.ts';

const { list } = defineProps<{ list: readonly RunSummary[] }>();
const [runs, navigation] = [useRuns(), useNavigation()];

const query = ref('');
const found = computed(() =>
  list.filter(({ name, path, status, topics, units }) =>
    hasWords([name, path, status, units.trials, ...topics].join('\n'), query.value),
  ),
);

const ticked = ref<string[]>([]);
const pair = computed(() => ticked.value.filter((path) => runs.find(path)));
const isOurs = ({ path }: RunSummary): boolean => path.startsWith('runs/');
</script>

<template>
  <EmptyState
    v-if="list.length === 0"
    :icon="ChartLine"
    title="No runs yet"
    text="Run a sweep or a simulation, and its results appear here while it plays."
  >
    <AppButton variant="primary" @click="navigation.go('experiments')"
      >Choose an experiment</AppButton
    >
    <AppButton @click="runs.pick">Open run folder…</AppButton>
  </EmptyState>
  <ScreenLayout v-else title="Run history">
    <template #actions>
      <input
        v-model="query"
        class="input search"
        type="search"
        aria-label="Search runs"
        placeholder="Search by name, bot or parameter"
      />
      <AppButton :icon="FolderOpen" @click="runs.pick">Open run folder…</AppButton>
    </template>
    <FormerQueue />
    <RunQueue v-if="runs.active.length > 0" />
    <AppCard
      v-if="found.length > 0"
      title="All runs"
      note="Tick two to see them side by side"
      flush
    >
      <template #actions>
        <AppButton
          :icon="Columns2"
          :disabled="pair.length !== 2"
          @click="navigation.go('results', { path: pair[0], beside: pair[1] })"
          >Compare</AppButton
        >
      </template>
      <table class="data-table">
        <thead>
          <tr>
            <th class="narrow"><span class="visually-hidden">Compare</span></th>
            <th>Name</th>
            <th>Parameters and bots</th>
            <th class="number">Length</th>
            <th>Status</th>
            <th>Started</th>
            <th class="narrow"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="run in found" :key="run.path">
            <td>
              <input
                v-model="ticked"
                type="checkbox"
                :value="run.path"
                :aria-label="`Compare ${run.name}`"
                :disabled="run.status === 'damaged'"
              />
            </td>
            <th scope="row" class="elastic truncate" :title="run.path">
              <button class="link" @click="navigation.go('results', { path: run.path })">
                {{ run.name }}
              </button>
            </th>
            <td class="elastic truncate muted" :title="run.topics.join(', ')">
              {{ run.topics.join(', ') }}
            </td>
            <td class="number">{{ run.status === 'damaged' ? '' : describeLength(run) }}</td>
            <td><RunStatusBadge :status="run.status" /></td>
            <td class="muted">{{ describeStart(run) }}</td>
            <td>
              <span class="row-actions">
                <IconButton
                  v-if="isOurs(run)"
                  :icon="Trash2"
                  label="Move to trash…"
                  :disabled="isActive(run) || run.status === 'elsewhere'"
                  @click="moveToTrash(run)"
                />
                <span v-else class="muted">elsewhere</span>
              </span>
            </td>
          </tr>
        </tbody>
      </table>
    </AppCard>
    <EmptyState
      v-else
      :icon="SearchX"
      title="No run matches"
      text="Every word must be in a run’s name, folder, kind, status, bots or parameters."
    />
  </ScreenLayout>
</template>

<style scoped>
.search {
  width: 260px;
}
/* Takes its share of the spare width, and never more. */
.elastic {
  width: 35%;
  max-width: 0;
}
/* Holds the hidden headings, which would otherwise escape the scrolling area. */
table {
  position: relative;
}
</style>
