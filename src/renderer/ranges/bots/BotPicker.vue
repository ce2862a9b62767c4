<script setup lang="ts">
import { computed, ref } from 'vue';
import type { BotSource } from '../../../ipc/features/ranges.ts';
import AppDialog from '../../components/AppDialog.vue';
import ErrorState from '../../components/ErrorState.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { useLoaded } from '../../components/use-loaded.ts';
import { call } from '../../ipc.ts';
import { useRuns } from '../../results/runs-store.ts';
import { useWorkspace } from '../../workspace/workspace-store.ts';

/** It opens on the list that `near` is in. */
const { near } = defineProps<{ title: string; near: BotSource }>();
const emit = defineEmits<{ pick: [source: BotSource]; close: [] }>();

interface Offer {
  readonly name: string;
  readonly source: BotSource;
}

const ORIGINS = { bundled: 'Bundled', workspace: 'Workspace', run: 'From a run' };

const [workspace, runs] = [useWorkspace(), useRuns()];
const origin = ref<keyof typeof ORIGINS>(
  'run' in near ? 'run' : 'path' in near ? 'workspace' : 'bundled',
);
const chosenRun = ref('run' in near ? near.run : undefined);
const search = ref('');
const run = computed({
  get: () => chosenRun.value ?? runs.list?.at(0)?.path,
  set: (path) => (chosenRun.value = path),
});

async function offersFrom(from: { origin: string; run?: string }): Promise<Offer[]> {
  if (from.origin === 'bundled') {
    const names = await call('designer.bundledBots');
    return names.map((name) => ({ name, source: { bundled: name } }));
  }
  if (from.origin === 'workspace') {
    const files = workspace.files.filter(({ kind }) => kind === 'bot');
    return files.map(({ path }) => ({ name: path, source: { path } }));
  }
  const { run } = from;
  if (!run) return [];
  const subjects = await call('ranges.subjects', { run });
  return subjects.map(({ key, name }) => ({ name, source: { run, subject: key } }));
}

const { value: offers, error } = useLoaded(
  () => ({ origin: origin.value, run: run.value }),
  offersFrom,
);
const matches = computed(() =>
  offers.value?.filter(({ name }) => name.toLowerCase().includes(search.value.toLowerCase())),
);

function pickFirst(): void {
  const first = matches.value?.at(0);
  if (first) emit('pick', first.source);
}
</script>

<template>
  <AppDialog :title :width="460" @close="$emit('close')" @submit="pickFirst">
    <input v-model="search" class="input" aria-label="Search the bots" placeholder="Search" />
    <SegmentedControl v-model="origin" class="origins" label="From" :options="ORIGINS" />
    <select v-if="origin === 'run' && run" v-model="run" class="input" aria-label="Run">
      <option v-for="{ path } in runs.list" :key="path" :value="path">{{ path }}</option>
    </select>
    <ErrorState v-if="error" title="These bots cannot be listed" :error />
    <ul v-else>
      <li v-for="({ name, source }, index) in matches" :key="index">
        <button type="button" class="row" @click="$emit('pick', source)">{{ name }}</button>
      </li>
      <li v-if="matches?.length === 0" class="muted">There is no bot to choose here.</li>
    </ul>
  </AppDialog>
</template>

<style scoped>
.origins {
  justify-self: start;
}
ul {
  height: 280px;
  overflow: auto;
}
</style>
