<!-- A field for each declared key of the table at the path, so that a new key needs no work here. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { isTableKey, type Keys } from '../../../../engine/config/toml/keys.ts';
import AppButton from '../../components/AppButton.vue';
import IconButton from '../../components/IconButton.vue';
import { useDesign } from '../design.ts';
import KeyField from './KeyField.vue';
import { labelOf } from './labels.ts';

const {
  path,
  keys,
  omit = [],
} = defineProps<{
  path: KeyPath;
  keys: Keys;
  /** Those that have a place of their own. */
  omit?: readonly string[];
}>();
const design = useDesign();

const shown = computed(() =>
  Object.entries(keys)
    .filter(([name]) => !omit.includes(name))
    .map(([name, declared]) => ({ name, declared, at: [...path, name] })),
);
const fields = computed(() =>
  shown.value.flatMap(({ declared, ...rest }) =>
    isTableKey(declared) ? [] : [{ declared, ...rest }],
  ),
);
const lists = computed(() =>
  shown.value.flatMap(({ declared, ...rest }) =>
    declared.kind === 'tables' && declared.keys
      ? [{ ...declared, keys: declared.keys, ...rest }]
      : [],
  ),
);
</script>

<template>
  <div v-if="shown.length > 0" class="form-fields">
    <KeyField v-for="{ name, declared, at } in fields" :key="name" :path="at" :declared />
    <fieldset v-for="list in lists" :key="list.name" class="field-group wide">
      <legend>{{ labelOf(list.at) }}</legend>
      <p class="muted">{{ list.help }}</p>
      <div v-for="(at, index) in design.written.itemPaths(list.at)" :key="index" class="item">
        <KeyForm :path="at" :keys="list.keys" />
        <IconButton
          :icon="X"
          :label="`Remove row ${index + 1}`"
          @click="design.edit([[at, undefined]])"
        />
      </div>
      <AppButton
        :icon="Plus"
        @click="design.edit([[[...list.at, design.written.list(list.at).length], {}]])"
      >
        Add a row
      </AppButton>
    </fieldset>
  </div>
</template>

<style scoped>
.item {
  display: grid;
  grid-template-columns: 1fr auto;
}
.button {
  justify-self: start;
}
</style>
