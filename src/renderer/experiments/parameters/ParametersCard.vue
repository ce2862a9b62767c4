<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { SWEEP_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { findSetting, type Setting } from '../../../../engine/config/settings.ts';
import { asSearched } from '../../../../engine/kinds/search/searched-setting.ts';
import { formatCounted } from '../../../../engine/reports/numbers.ts';
import AppButton from '../../components/AppButton.vue';
import AppCard from '../../components/AppCard.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import type { Mode } from '../choices/modes.ts';
import {
  CHALLENGERS,
  changeSubject,
  subjectOf,
  SUBJECTS,
  type Subject,
} from '../choices/subjects.ts';
import { useDesign } from '../design.ts';
import KeyField from '../fields/KeyField.vue';
import ProblemNotes from '../fields/ProblemNotes.vue';
import SettingPicker from './SettingPicker.vue';
import SweptParameter from './SweptParameter.vue';
import { firstRecipe, PARAMETERS, previewOf, recipeEdits } from './recipes.ts';

const { mode, settings } = defineProps<{ mode: Mode; settings: readonly Setting[] }>();
const design = useDesign();

const subject = computed({
  get: () => subjectOf(design.written),
  set: (chosen: Subject) => design.choose((file) => changeSubject(file, chosen)),
});

const rows = computed(() =>
  design.written.itemPaths(PARAMETERS).map((at) => ({
    at,
    setting: findSetting(settings, design.written.text([...at, 'path']) ?? ''),
  })),
);

const pointCount = computed(() => {
  const counts = rows.value.map(({ at, setting }) =>
    setting ? previewOf(design.written, at, setting).length : 0,
  );
  const points = counts.reduce((product, count) => product * count, 1);
  if (mode === 'search' || counts.length === 0 || points === 0) return undefined;
  const factors = counts.length > 1 ? `${counts.join(' × ')} = ` : '';
  return `${factors}${formatCounted(points, 'point')}`;
});

/** The row that the open picker fills. */
const picking = ref<KeyPath>();
const offered = computed(() =>
  settings.filter(
    (setting) =>
      rows.value.every((row) => row.setting !== setting) &&
      (mode !== 'search' || 'sweep' in asSearched(setting).declaration),
  ),
);

function fill(at: KeyPath, setting: Setting): void {
  const { path } = setting;
  design.edit([
    design.written.has(at) ? [[...at, 'path'], path] : [at, { path }],
    ...recipeEdits(at, mode === 'search' ? {} : firstRecipe(setting)),
  ]);
}
</script>

<template>
  <AppCard :title="mode === 'search' ? 'What to search' : 'What to compare'" :note="pointCount">
    <template v-if="mode === 'vs_baseline' || subject === 'challengers'" #actions>
      <SegmentedControl v-model="subject" label="Compare" :options="SUBJECTS" />
    </template>
    <KeyField
      v-if="subject === 'challengers'"
      :path="CHALLENGERS"
      :declared="SWEEP_KEYS.challengers"
    />
    <div v-else class="form-stack">
      <SweptParameter
        v-for="({ at, setting }, index) in rows"
        :key="index"
        :at
        :setting
        :is-searched="mode === 'search'"
        @replace="picking = at"
        @remove="design.edit([[at, undefined]])"
      />
      <ProblemNotes :problems="design.problemsAt(PARAMETERS, { exactly: true })" />
      <AppButton
        :icon="Plus"
        :disabled="offered.length === 0"
        @click="picking = [...PARAMETERS, rows.length]"
      >
        Add a parameter
      </AppButton>
    </div>
    <SettingPicker
      v-if="picking"
      :settings="offered"
      @pick="fill(picking, $event)"
      @close="picking = undefined"
    />
  </AppCard>
</template>
