<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, ref, useId, watch } from 'vue';
import { describeRange } from '../../../../engine/ranges/range-as-read.ts';
import type { ParameterValue } from '../../../../engine/strategy/parameters.ts';
import type { BotSetting } from '../../../ipc/features/ranges.ts';
import IconButton from '../../components/IconButton.vue';

const { setting, value } = defineProps<{
  setting: BotSetting;
  value: ParameterValue;
  isRead: boolean;
}>();
const emit = defineEmits<{ change: [value: ParameterValue] }>();
const id = useId();

/** What the controls hold, which for a number may be nothing while it is being typed. */
const draft = ref(value);
watch(
  () => value,
  (changed) => (draft.value = changed),
);
watch(draft, (typed) => typeof typed === typeof value && typed !== value && emit('change', typed));

const slider = computed(() => {
  const { declaration } = setting;
  if (!('sweep' in declaration)) return undefined;
  const ends = [...declaration.sweep, Number(setting.value)];
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  const step = 10 ** Math.floor(Math.log10((max - min || 1) / 20));
  return { min, max, step: declaration.kind === 'integer' ? 1 : step };
});
const asRead = computed(() => setting.declaration.kind === 'range' && describeRange(String(value)));
const needs = computed(() =>
  Object.entries(setting.declaration.activeWhen ?? {})
    .map((condition) => condition.join(' = '))
    .join(' and '),
);
</script>

<template>
  <div class="setting" :class="{ changed: value !== setting.value }">
    <div class="head">
      <label :for="id" class="truncate" :title="setting.path">{{ setting.name }}</label>
      <IconButton
        v-if="value !== setting.value"
        :icon="Undo2"
        :label="`Back to ${setting.value}`"
        @click="$emit('change', setting.value)"
      />
      <input v-if="slider" :id v-model="draft" class="input" type="number" :step="slider.step" />
      <input
        v-else-if="setting.declaration.kind === 'boolean'"
        :id
        v-model="draft"
        type="checkbox"
      />
      <select v-else-if="setting.declaration.kind === 'choice'" :id v-model="draft" class="input">
        <option v-for="option in setting.declaration.options" :key="option">{{ option }}</option>
      </select>
    </div>
    <input
      v-if="slider"
      v-bind="slider"
      v-model.number="draft"
      type="range"
      tabindex="-1"
      aria-hidden="true"
    />
    <input v-if="setting.declaration.kind === 'range'" :id v-model.lazy="draft" class="input" />
    <input v-else-if="setting.declaration.kind === 'data'" :id :value class="input" readonly />
    <p v-if="asRead && value !== setting.value">Read as {{ asRead }}.</p>
    <p class="muted">{{ setting.declaration.help }}</p>
    <p v-if="!isRead" class="unread">Has no effect unless {{ needs }}.</p>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding: 6px 0 var(--space-2);
  border-bottom: 1px solid var(--border);
  font-size: var(--text-sm);
}
.head {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
label {
  flex: 1;
  font-family: var(--font-mono);
}
.changed label {
  color: var(--accent);
  font-weight: 600;
}
.head input.input {
  width: 84px;
}
.head select {
  width: auto;
}
.unread {
  color: var(--warning);
}
</style>
