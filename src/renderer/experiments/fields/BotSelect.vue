<!-- Offers the workspace's bots, or panels, by their paths from the open file, and the bundled ones by name. -->
<script setup lang="ts">
import { computed } from 'vue';
import { BUNDLED_PANELS } from '../../../../engine/config/panel.ts';
import { useWorkspace } from '../../workspace/workspace-store.ts';
import { useDesign } from '../design.ts';

const {
  value = '',
  extras = {},
  kind = 'bot',
} = defineProps<{
  value?: string;
  kind?: 'bot' | 'panel';
  /** Labels by value, for what may be chosen besides a bot. */
  extras?: Readonly<Record<string, string>>;
}>();
const emit = defineEmits<{ write: [reference: string] }>();
const [design, workspace] = [useDesign(), useWorkspace()];

const toRoot = '../'.repeat(design.path.split('/').length - 1);
const own = computed(() =>
  workspace.files
    .filter((file) => file.kind === kind)
    .map(({ path, name }) => ({ label: `${name}.toml`, reference: toRoot + path })),
);
const bundled = computed(() => (kind === 'bot' ? design.bundledBots : BUNDLED_PANELS));
const isOffered = computed(
  () =>
    Object.hasOwn(extras, value) ||
    bundled.value.includes(value) ||
    own.value.some(({ reference }) => reference === value),
);

function choose({ target }: Event): void {
  emit('write', (target as HTMLSelectElement).value);
}
</script>

<template>
  <select :value @change="choose">
    <option v-for="(label, extra) in extras" :key="extra" :value="extra">{{ label }}</option>
    <option v-if="!isOffered" :value>{{ value || 'Choose a bot' }}</option>
    <optgroup label="Bundled">
      <option v-for="name in bundled" :key="name" :value="name">{{ name }}</option>
    </optgroup>
    <optgroup label="In this workspace">
      <option v-for="{ label, reference } in own" :key="reference" :value="reference">
        {{ label }}
      </option>
    </optgroup>
  </select>
</template>

<style scoped>
select {
  text-overflow: ellipsis;
}
</style>
