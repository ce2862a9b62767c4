<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatCards } from '../../../../engine/cards/card.ts';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import FormField from '../../components/FormField.vue';
import { useNavigation } from '../../shell/navigation.ts';
import { copyText, exportFile } from './grid-files.ts';
import { rangeTextOf } from '../sheet/range-text.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

const { sheet } = defineProps<{ sheet: Sheet }>();
const emit = defineEmits<{ close: [] }>();
const [viewer, navigation] = [useViewer(), useNavigation()];

const action = ref<number>();
const text = computed(() => rangeTextOf(viewer.rows, action.value));

function save(): Promise<void> {
  const type = { name: 'Text', extensions: ['txt'] };
  return exportFile({ suggestedName: 'range.txt', type, content: `${text.value}\n` });
}

function openInCalculator(): void {
  emit('close');
  navigation.go('equity', { range: text.value, board: formatCards(sheet.board) });
}
</script>

<template>
  <AppDialog
    title="Range as text"
    :description="`The combos ${viewer.isFiltered ? 'that pass the filter' : 'here'}, each weighted by how often it takes the action.`"
    :width="560"
    @close="$emit('close')"
    @submit="copyText(text, 'the range')"
  >
    <FormField v-slot="control" label="Action">
      <select v-bind="control" v-model="action">
        <option :value="undefined">Any</option>
        <option v-for="({ label }, index) in sheet.actions" :key="label" :value="index">
          {{ label }}
        </option>
      </select>
    </FormField>
    <FormField v-slot="control" label="Range">
      <textarea v-bind="control" :value="text" rows="8" readonly placeholder="No combo takes it." />
    </FormField>
    <template #actions>
      <AppButton :disabled="!text" @click="openInCalculator">Open in the calculator</AppButton>
      <AppButton :disabled="!text" @click="save">Save…</AppButton>
      <AppButton :disabled="!text" variant="primary" type="submit">Copy</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea {
  font: var(--text-sm) var(--font-mono);
  resize: vertical;
}
</style>
