<script setup lang="ts">
import { computed } from 'vue';
import {
  SEARCH_TABLE_KEYS,
  SWEEP_FILE_KEYS,
  SWEEP_KEYS,
} from '../../../engine/config/experiment-keys.ts';
import { isTableKey, type Key } from '../../../engine/config/toml/keys.ts';
import AppCard from '../components/AppCard.vue';
import SegmentedControl from '../components/SegmentedControl.vue';
import { changeMode, type Mode, MODE_HELP, modeOf, MODES } from './choices/modes.ts';
import { useDesign } from './design.ts';
import KeyField from './fields/KeyField.vue';
import ProblemNotes from './fields/ProblemNotes.vue';
import ParametersCard from './parameters/ParametersCard.vue';
import OpponentsCard from './seats/OpponentsCard.vue';
import SettingsCards from './SettingsCards.vue';
import { useSettings } from './use-settings.ts';

const design = useDesign();
const settings = useSettings(() => design.written.text(['sweep', 'bot']));

const mode = computed({
  get: () => modeOf(design.written),
  set: (chosen: Mode) => design.choose((file) => changeMode(file, chosen, settings.value)),
});

/** A search has no use for these, so they show only to be removed. */
const unused = (name: string, path: string[]): string[] =>
  mode.value === 'search' && !design.written.has(path) ? [name] : [];

const plainKeys = computed(() => {
  const placed = ['mode', 'challengers', 'panel', ...Object.keys(SEARCH_TABLE_KEYS)];
  const isChecked = ['gauntlet', 'gauntlet_hands'].some((key) =>
    design.written.has(['sweep', key]),
  );
  const omitted = [
    ...placed,
    ...(isChecked ? [] : ['gauntlet_hands']),
    ...unused('confirm', ['sweep', 'confirm']),
  ];
  return Object.entries<Key>(SWEEP_KEYS).flatMap(([name, declared]) =>
    isTableKey(declared) || omitted.includes(name) ? [] : [{ name, declared }],
  );
});
</script>

<template>
  <div class="form-stack">
    <AppCard title="Question">
      <template #actions>
        <SegmentedControl v-model="mode" label="Mode" :options="MODES" />
      </template>
      <div class="form-fields">
        <p class="wide">{{ MODE_HELP[mode] }}</p>
        <ProblemNotes :problems="design.problemsAt(['sweep', 'mode'])" />
        <KeyField :path="['name']" :declared="SWEEP_FILE_KEYS.name" />
        <KeyField
          v-for="{ name, declared } in plainKeys"
          :key="name"
          :path="['sweep', name]"
          :declared
        />
      </div>
    </AppCard>
    <ParametersCard :mode :settings />
    <OpponentsCard :mode />
  </div>
  <div class="form-stack">
    <SettingsCards
      :keys="SWEEP_FILE_KEYS"
      :omit="[
        'sweep',
        'search',
        ...unused('stop', ['stop']),
        ...(design.written.has(['sweep', 'panel']) && !design.written.has(['stop'])
          ? ['stop']
          : []),
      ]"
    />
  </div>
</template>
