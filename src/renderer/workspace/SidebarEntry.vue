<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { RovingFocusItem } from 'reka-ui';
import { type Component, computed, useTemplateRef, watchPostEffect } from 'vue';
import AppMenu from '../components/AppMenu.vue';
import type { MenuItem } from '../components/menu-item.ts';
import { useNavigation } from '../shell/navigation.ts';
import { moveToTrash } from './file-actions.ts';

const { entry } = defineProps<{
  entry: { name: string; path: string };
  icon: Component;
  menu: readonly MenuItem[];
  note?: string;
  /** Why the file cannot be played. */
  fault?: string;
}>();
defineEmits<{ open: [] }>();
const navigation = useNavigation();
const item = useTemplateRef('item');
const isCurrent = computed(() => entry.path === navigation.currentPath);

watchPostEffect(() => {
  if (isCurrent.value) item.value?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <li ref="item">
    <AppMenu context :items="menu">
      <RovingFocusItem
        as="button"
        class="row"
        :title="entry.path"
        :data-entry="entry.path"
        :aria-current="isCurrent"
        @click="$emit('open')"
        @keydown.delete="moveToTrash(entry)"
      >
        <component :is="icon" />
        <span class="name truncate">{{ entry.name }}</span>
        <span v-if="note" class="note muted">{{ note }}</span>
        <span v-if="fault" class="fault" role="img" aria-label="Broken" :title="fault">
          <CircleAlert />
        </span>
      </RovingFocusItem>
    </AppMenu>
  </li>
</template>

<style scoped>
.name {
  flex: 1;
}
.fault {
  display: grid;
}
.fault .lucide {
  color: var(--danger);
}
.note {
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
