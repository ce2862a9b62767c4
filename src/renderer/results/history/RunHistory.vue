<script setup lang="ts">
import { Columns2, History } from '@lucide/vue';
import type { RunSummary } from '../../../ipc/features/runs.ts';
import IconButton from '../../components/IconButton.vue';
import type { MenuItem } from '../../components/menu-item.ts';
import { runCommand, shortcutOf } from '../../shell/commands.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { entryMenuOf } from '../../workspace/file-actions.ts';
import SidebarEntry from '../../workspace/SidebarEntry.vue';
import SidebarSection from '../../workspace/SidebarSection.vue';
import { RUN_STATUSES } from '../run-status.ts';
import { useRuns } from '../runs-store.ts';

const [runs, navigation] = [useRuns(), useNavigation()];

/** The time for today's runs, and the day for older ones. */
function shortDateOf(iso: string): string | undefined {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return undefined;
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    [],
    isToday ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
  );
}

function menuOf(run: RunSummary): MenuItem[] {
  const shown = runs.find(navigation.targets.results?.path);
  if (!shown || shown === run) return entryMenuOf(run);
  const compare = (): void => navigation.go('results', { path: shown.path, beside: run.path });
  return [
    { label: 'Compare with the open run', icon: Columns2, run: compare },
    ...entryMenuOf(run),
  ];
}
</script>

<template>
  <SidebarSection title="Runs" :count="runs.list?.length ?? 0">
    <template #actions>
      <IconButton
        :icon="History"
        label="Run history"
        :shortcut="shortcutOf('run.history')"
        @click="runCommand('run.history')"
      />
    </template>
    <SidebarEntry
      v-for="run in runs.list"
      :key="run.path"
      :entry="run"
      :icon="RUN_STATUSES[run.status].icon"
      :aria-description="RUN_STATUSES[run.status].label"
      :note="shortDateOf(run.createdAt)"
      :menu="menuOf(run)"
      @open="navigation.go('results', { path: run.path })"
    />
  </SidebarSection>
</template>
