<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { PLAYER_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { findSetting, type Setting } from '../../../../engine/config/settings.ts';
import AppButton from '../../components/AppButton.vue';
import IconButton from '../../components/IconButton.vue';
import { useDesign } from '../design.ts';
import KeyField from '../fields/KeyField.vue';
import KeyForm from '../fields/KeyForm.vue';
import ProblemNotes from '../fields/ProblemNotes.vue';
import { factsOf } from '../parameters/setting-facts.ts';
import SettingPicker from '../parameters/SettingPicker.vue';
import { useSettings } from '../use-settings.ts';

const { at } = defineProps<{ at: KeyPath; title: string; isRemovable: boolean }>();
const design = useDesign();
const settings = useSettings(() => design.written.text([...at, 'bot']));
const isPicking = ref(false);

const overrides = computed(() =>
  design.written.leafPaths([...at, 'overrides']).map((path) => {
    const name = path.slice(at.length + 1).join('.');
    return { path, name, setting: findSetting(settings.value, name) };
  }),
);
const offered = computed(() =>
  settings.value.filter((one) => overrides.value.every(({ setting }) => setting !== one)),
);

function keyOf(setting: Setting): Setting['declaration'] {
  const { declaration } = setting;
  return { ...declaration, help: `${declaration.help} ${factsOf(setting)}` };
}

function remove(path: KeyPath): void {
  design.edit([[overrides.value.length > 1 ? path : [...at, 'overrides'], undefined]]);
}
</script>

<template>
  <div class="form-part" role="group" :aria-label="title">
    <div class="form-part-head">
      <h3>{{ title }}</h3>
      <AppButton
        variant="quiet"
        :icon="Plus"
        :disabled="offered.length === 0"
        @click="isPicking = true"
      >
        Override a parameter
      </AppButton>
      <IconButton
        :icon="X"
        :label="`Remove ${title}`"
        :disabled="!isRemovable"
        @click="design.edit([[at, undefined]])"
      />
    </div>
    <KeyForm :path="at" :keys="PLAYER_KEYS" />
    <div v-for="{ path, name, setting } in overrides" :key="name" class="override">
      <KeyField v-if="setting" :path :label="name" :declared="keyOf(setting)" keeps-key />
      <div v-else>
        <code>{{ name }}</code>
        <ProblemNotes :problems="design.problemsAt(path)" />
      </div>
      <IconButton :icon="X" :label="`Remove the override of ${name}`" @click="remove(path)" />
    </div>
    <SettingPicker
      v-if="isPicking"
      :settings="offered"
      @pick="design.edit([[[...at, 'overrides', $event.path], $event.value]])"
      @close="isPicking = false"
    />
  </div>
</template>

<style scoped>
.override {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-2);
  padding-left: var(--space-3);
  border-left: 2px solid var(--accent);
}
</style>
