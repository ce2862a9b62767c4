<script setup lang="ts">
import { Pencil, X } from '@lucide/vue';
import { computed } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { SWEPT_PARAMETER_KEYS } from '../../../../engine/config/experiment-keys.ts';
import type { Setting } from '../../../../engine/config/settings.ts';
import { asSearched } from '../../../../engine/kinds/search/searched-setting.ts';
import type { ParameterValue } from '../../../../engine/strategy/parameters.ts';
import IconButton from '../../components/IconButton.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { changeForm } from '../choices/value-forms.ts';
import { useDesign } from '../design.ts';
import KeyField from '../fields/KeyField.vue';
import ProblemNotes from '../fields/ProblemNotes.vue';
import ValuePreview from './ValuePreview.vue';
import { formOf, FORMS, previewOf, recipeEdits, type Form } from './recipes.ts';
import { factsOf } from './setting-facts.ts';

const { at, setting, isSearched } = defineProps<{
  at: KeyPath;
  setting?: Setting;
  isSearched: boolean;
}>();
defineEmits<{ replace: []; remove: [] }>();
const design = useDesign();

const SPACING_KEYS = { steps: ['from', 'to', 'steps'], percent: ['percent', 'steps'] } as const;
const ENDS = [
  { key: 'from', help: 'The lowest value to try.', pick: Math.min },
  { key: 'to', help: 'The highest value to try.', pick: Math.max },
] as const;

const name = computed(() => design.written.text([...at, 'path']) ?? 'No parameter');
const moved = computed(() => (setting && isSearched ? asSearched(setting) : setting));
const numeric = computed(() =>
  moved.value && 'sweep' in moved.value.declaration ? moved.value.declaration : undefined,
);
const values = computed(() => (setting ? previewOf(design.written, at, setting) : []));
const form = computed({
  get: () => formOf(design.written, at),
  set(chosen: Form) {
    if (setting) design.choose((file) => changeForm(file, at, setting, chosen));
  },
});
const options = computed((): readonly ParameterValue[] | undefined => {
  if (setting?.declaration.kind === 'boolean') return [false, true];
  return setting?.declaration.kind === 'choice' ? setting.declaration.options : undefined;
});
const listHelp = computed(() =>
  setting?.declaration.kind === 'range'
    ? 'Ranges, separated by semicolons.'
    : 'Separated by commas.',
);
const problems = computed(() => [
  ...design.problemsAt(at, { exactly: true }),
  ...design.problemsAt([...at, 'path']),
  ...(options.value ? design.problemsAt([...at, 'values']) : []),
]);

function toggle(option: ParameterValue): void {
  const chosen = options.value?.filter((one) => values.value.includes(one) !== (one === option));
  design.edit(recipeEdits(at, { values: chosen }));
}
</script>

<template>
  <div class="form-part" role="group" :aria-label="name">
    <div class="form-part-head">
      <code class="truncate">{{ name }}</code>
      <SegmentedControl
        v-if="numeric && !isSearched"
        v-model="form"
        label="Values as"
        :options="FORMS"
      />
      <IconButton :icon="Pencil" label="Choose another parameter" @click="$emit('replace')" />
      <IconButton :icon="X" :label="`Remove ${name}`" @click="$emit('remove')" />
    </div>
    <p v-if="moved" class="about muted">{{ moved.declaration.help }}<br />{{ factsOf(moved) }}</p>
    <ProblemNotes :problems />
    <template v-if="isSearched">
      <div v-if="numeric" class="form-fields">
        <KeyField
          v-for="({ key, help, pick }, end) in ENDS"
          :key
          :path="[...at, key]"
          :declared="{ ...SWEPT_PARAMETER_KEYS[key], help }"
          :placeholder="String(pick(numeric.sweep[end], Number(moved?.value)))"
        />
      </div>
    </template>
    <div v-else-if="options" class="options">
      <label v-for="option in options" :key="String(option)" class="check-label">
        <input type="checkbox" :checked="values.includes(option)" @change="toggle(option)" />
        {{ option }}
      </label>
    </div>
    <template v-else-if="setting">
      <KeyField
        v-if="form === 'list' || !numeric"
        :path="[...at, 'values']"
        :declared="{ kind: 'list', item: setting.declaration, help: listHelp }"
        keeps-key
      />
      <div v-else class="form-fields">
        <KeyField
          v-for="key in SPACING_KEYS[form]"
          :key
          :path="[...at, key]"
          :declared="SWEPT_PARAMETER_KEYS[key]"
          :keeps-key="key === 'percent'"
        />
      </div>
      <ValuePreview :values :setting />
    </template>
  </div>
</template>

<style scoped>
code {
  font-size: var(--text-md);
  font-weight: 600;
}
.about {
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
.options {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
}
</style>
