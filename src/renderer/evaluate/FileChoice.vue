<!-- A bundled bot or panel by its name, or one of the workspace by its path. -->
<script setup lang="ts">
import { computed } from 'vue';
import FormField from '../components/FormField.vue';
import { useWorkspace } from '../workspace/workspace-store.ts';

const { kind } = defineProps<{
  label: string;
  help?: string;
  kind: 'bot' | 'panel';
  bundled: readonly string[];
  /** The label of choosing none, if that is allowed. */
  none?: string;
}>();
const chosen = defineModel<string>({ required: true });
const workspace = useWorkspace();
const own = computed(() => workspace.files.filter((file) => file.kind === kind));
</script>

<template>
  <FormField v-slot="control" :label :help>
    <select v-bind="control" v-model="chosen">
      <option v-if="none" value="">{{ none }}</option>
      <optgroup label="Bundled">
        <option v-for="name in bundled" :key="name">{{ name }}</option>
      </optgroup>
      <optgroup v-if="own.length > 0" label="In this workspace">
        <option v-for="{ path } in own" :key="path">{{ path }}</option>
      </optgroup>
    </select>
  </FormField>
</template>
