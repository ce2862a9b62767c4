<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { useNavigation } from '../shell/navigation.ts';
import type { ScreenTargets } from '../shell/screens.ts';
import RunArchive from './history/RunArchive.vue';
import RunComparison from './history/RunComparison.vue';
import RunView from './RunView.vue';
import { useRuns } from './runs-store.ts';

const { target } = defineProps<{ target?: ScreenTargets['results'] }>();
const [runs, navigation] = [useRuns(), useNavigation()];
const run = computed(() => runs.find(target?.path));
const beside = computed(() => runs.find(target?.beside));

watchEffect(() => {
  const newest = runs.list?.at(0);
  if (!target && newest) navigation.setTarget('results', { path: newest.path });
});
</script>

<template>
  <RunComparison v-if="run && beside" :key="`${run.path}\n${beside.path}`" :run :beside />
  <RunView v-else-if="run" :key="run.path" :run />
  <RunArchive v-else-if="runs.list" :list="runs.list" />
</template>
