<script setup lang="ts">
import { FileText, X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { baseNameOf } from '../../../engine/config/read/reading.ts';
import { FILE_KINDS } from '../workspace/file-kinds.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import { useDocuments } from './documents-store.ts';
import { useTabs } from './tabs-store.ts';

const [tabs, documents, workspace] = [useTabs(), useDocuments(), useWorkspace()];
const list = useTemplateRef('list');

const looks = computed(() =>
  tabs.paths.map((path) => {
    const file = workspace.files.find((one) => one.path === path);
    return {
      path,
      name: file?.name ?? baseNameOf(path),
      icon: file ? FILE_KINDS[file.kind].icon : FileText,
      isDirty: documents.get(path)?.isDirty,
    };
  }),
);

watch(
  [() => tabs.active, list],
  () => list.value?.querySelector('.active')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <ul ref="list" aria-label="Open files" @wheel.passive="list?.scrollBy($event.deltaY, 0)">
    <li
      v-for="{ path, name, icon, isDirty } in looks"
      :key="path"
      :class="{ active: path === tabs.active, dirty: isDirty }"
      @click.middle="tabs.close(path)"
    >
      <button
        class="tab"
        :title="path"
        :aria-current="path === tabs.active"
        @click="tabs.show(path)"
      >
        <component :is="icon" />
        <span class="truncate">{{ name }}</span>
        <span v-if="isDirty" class="visually-hidden">(unsaved)</span>
      </button>
      <button class="close" tabindex="-1" :aria-label="`Close ${name}`" @click="tabs.close(path)">
        <X />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  overflow-x: auto;
  scrollbar-width: none;
}
li {
  position: relative;
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  min-width: 120px;
  max-width: 240px;
  padding-right: var(--space-2);
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}
li:hover {
  color: var(--text);
}
.active {
  flex: none;
  background: var(--surface);
  box-shadow: inset 0 2px var(--accent);
  color: var(--text);
}
.tab {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  height: 100%;
  padding: 0 var(--space-1) 0 var(--space-3);
}
.close {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: var(--radius);
}
.close:hover {
  background: var(--surface-hover);
}
.close .lucide {
  width: 14px;
  height: 14px;
}
/* A dot takes the place of the cross while there are unsaved changes. */
.dirty .close:not(:hover) .lucide {
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: currentColor;
}
</style>
