<!-- A card for each declared table of a file, but those that have a designer of their own.
     The length stands beside the estimate. -->
<script setup lang="ts">
import { computed } from 'vue';
import { TABLE_GAME_KEYS } from '../../../engine/config/experiment-keys.ts';
import type { Keys } from '../../../engine/config/toml/keys.ts';
import AppCard from '../components/AppCard.vue';
import SegmentedControl from '../components/SegmentedControl.vue';
import { CASH_ONLY, changeFormat, formatOf, FORMATS, type Format } from './choices/formats.ts';
import { PANEL } from './choices/panels.ts';
import { useDesign } from './design.ts';
import KeyForm from './fields/KeyForm.vue';
import { labelOf } from './fields/labels.ts';

const { keys, omit = [] } = defineProps<{ keys: Keys; omit?: readonly string[] }>();
const design = useDesign();

const format = computed({
  get: () => formatOf(design.written),
  set: (chosen: Format) => design.choose((file) => changeFormat(file, chosen)),
});

const hasPanel = computed(() => design.written.has(PANEL));
const tables = computed(() => {
  const hidden = format.value === 'cash' ? [...omit, 'tournament'] : omit;
  return Object.entries(keys).flatMap(([name, declared]) =>
    declared.kind === 'table' && declared.keys && !hidden.includes(name)
      ? [{ name, help: declared.help, keys: declared.keys }]
      : [],
  );
});

/** A key that a tournament refuses shows only to be removed. */
const omittedKeys = computed((): Partial<Record<string, string[]>> => ({
  game:
    format.value === 'cash'
      ? [
          'hands',
          ...(hasPanel.value
            ? TABLE_GAME_KEYS.filter((key) => !design.written.has(['game', key]))
            : []),
        ]
      : CASH_ONLY.filter((key) => !design.written.has(['game', key])),
  tournament: ['count'],
}));
</script>

<template>
  <AppCard
    v-for="table in tables"
    :key="table.name"
    :title="labelOf([table.name])"
    :note="table.help"
  >
    <template v-if="table.name === 'game' && !hasPanel" #actions>
      <SegmentedControl v-model="format" label="Format" :options="FORMATS" />
    </template>
    <KeyForm :path="[table.name]" :keys="table.keys" :omit="omittedKeys[table.name]" />
  </AppCard>
</template>
