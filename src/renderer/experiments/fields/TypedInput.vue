<!-- Writes at each key press, and shows what was typed for as long as that is what the file says. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { TomlValue } from '../../../../engine/config/edit/toml-text.ts';
import type { Scalar } from '../../../../engine/config/toml/keys.ts';
import { asTyped, parseTyped, parseTypedList } from './typed-values.ts';

const { declared, value, isList } = defineProps<{
  declared: Scalar;
  value?: TomlValue;
  isList?: boolean;
}>();
const emit = defineEmits<{ write: [value: TomlValue | undefined] }>();

const draft = shallowRef<{ typed: string; meaning: string }>();
const inFile = computed(() => asTyped(value, declared));
const shown = computed(() =>
  draft.value?.meaning === inFile.value ? draft.value.typed : inFile.value,
);

function onInput({ target }: Event): void {
  const typed = (target as HTMLInputElement).value;
  // Removing the key now would move it when the next character brings it back.
  if (typed.trim() === '') return void (draft.value = { typed, meaning: inFile.value });
  const parsed = (isList ? parseTypedList : parseTyped)(typed, declared);
  draft.value = { typed, meaning: asTyped(parsed, declared) };
  emit('write', parsed);
}

function finish(): void {
  if (shown.value.trim() === '' && value !== undefined) emit('write', undefined);
  draft.value = undefined;
}
</script>

<template>
  <input
    :value="shown"
    spellcheck="false"
    @input="onInput"
    @blur="finish"
    @keydown.enter="finish"
  />
</template>
