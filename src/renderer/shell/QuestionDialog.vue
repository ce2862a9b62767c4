<script setup lang="ts">
import { ref } from 'vue';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import FormField from '../components/FormField.vue';
import type { ChoiceQuestion, TextQuestion } from './questions.ts';

const { question } = defineProps<{ question: TextQuestion | ChoiceQuestion }>();
const emit = defineEmits<{ answer: [value?: unknown] }>();

const text = ref('initial' in question ? question.initial : '');
const chosen = question.alongside?.chosen;
const error = ref<string>();
let isSubmitting = false;

async function submit(): Promise<void> {
  if (!('submit' in question) || isSubmitting) return;
  isSubmitting = true;
  try {
    emit('answer', await question.submit(text.value));
  } catch (thrown) {
    error.value = messageOf(thrown);
    isSubmitting = false;
  }
}
</script>

<template>
  <AppDialog
    :title="question.title"
    :description="question.description"
    @close="emit('answer')"
    @submit="submit"
  >
    <FormField v-if="'submit' in question" v-slot="control" :label="question.label" :error>
      <input v-bind="control" v-model="text" @input="error = undefined" />
    </FormField>
    <FormField
      v-if="question.alongside"
      v-slot="control"
      :label="question.alongside.label"
      :help="question.alongside.help"
    >
      <select v-bind="control" v-model="chosen">
        <option v-for="(label, value) in question.alongside.options" :key="value" :value>
          {{ label }}
        </option>
      </select>
    </FormField>
    <template #actions>
      <AppButton @click="emit('answer')">Cancel</AppButton>
      <AppButton v-if="'submit' in question" type="submit" variant="primary">{{
        question.action
      }}</AppButton>
      <template v-else>
        <AppButton
          v-for="choice in question.choices"
          :key="choice"
          :variant="choice === question.choices.at(-1) ? 'primary' : 'default'"
          @click="emit('answer', choice)"
        >
          {{ choice }}
        </AppButton>
      </template>
    </template>
  </AppDialog>
</template>
