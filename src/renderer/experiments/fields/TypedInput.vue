<!-- Writes at each key press, and shows what was typed for as long as that is what the file says. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { TomlValue } from '../../../../engine/config/edit/toml-text.ts';
import type { Scalar } from '../../../../engine/config/toml/keys.ts';
import { asTyped, parseTyped, parseTypedList } from './typed-values.ts';

const { declared, value, isList, erased } = defineProps<{
  declared: Scalar;
  value?: TomlValue;
  isList?: boolean;
  /** What an empty field writes. Without it, the key is removed. */
  erased?: TomlValue;
}>();
const emit = defineEmits<{ write: [value: TomlValue | undefined] }>();

const draft = shallowRef<{ typed: string; meaning: string }>();
const inFile = computed(() => asTyped(value, declared));
const shown = computed(() =>
  draft.value?.meaning === inFile.value ? draft.value.typed : inFile.value,
);

function onInput({ target }: Event): void {
  const typed = (target as HTMLInputElement).value;
  const parse = isList ? parseTypedList : parseTyped;
  const parsed = typed.trim() === '' ? erased : parse(typed, declared);
  draft.value = { typed, meaning: asTyped(parsed, declared) };
  emit('write', parsed);
}

function finish(): void {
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
