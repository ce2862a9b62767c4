<!-- The control that a key's declaration calls for, with its help or its diagnostics. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { TomlValue } from '../../../../engine/config/edit/toml-text.ts';
import type { ListKey, ScalarKey } from '../../../../engine/config/toml/keys.ts';
import type { Diagnostic } from '../../../../engine/problems/diagnostic.ts';
import FormField from '../../components/FormField.vue';
import { useDesign } from '../design.ts';
import BotList from './BotList.vue';
import BotSelect from './BotSelect.vue';
import { labelOf } from './labels.ts';
import ProblemNotes from './ProblemNotes.vue';
import TypedInput from './TypedInput.vue';

const { path, declared, label, placeholder, keepsKey } = defineProps<{
  path: KeyPath;
  declared: ScalarKey | ListKey;
  label?: string;
  /** What holds when the key is left out, if its declaration cannot say. */
  placeholder?: string;
  /** For a field that is there only because its key is: erasing it writes an empty value. */
  keepsKey?: boolean;
}>();
const design = useDesign();

const title = computed(() => label ?? labelOf(path));
const value = computed(() => design.written.at(path));
const fallback = computed(() =>
  'default' in declared && !keepsKey ? declared.default : undefined,
);
const erased = computed(() => (keepsKey ? (declared.kind === 'list' ? [] : '') : undefined));
const scalar = computed(() => (declared.kind === 'list' ? declared.item : declared));
const problems = computed(() => design.problemsAt(path));

function messagesOf(wanted: Diagnostic['severity']): string {
  const found = problems.value.filter(({ severity }) => severity === wanted);
  return found.map(({ message }) => message).join('; ');
}

const write = (changed: TomlValue | undefined): void => design.set(path, changed);
const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
</script>

<template>
  <div v-if="declared.kind === 'boolean'" class="field-group">
    <label class="check-label">
      <input
        type="checkbox"
        :checked="(value ?? fallback) === true"
        @change="write(inputOf($event).checked)"
      />
      {{ title }}
    </label>
    <p class="muted">{{ declared.help }}</p>
    <ProblemNotes :problems />
  </div>
  <BotList
    v-else-if="declared.kind === 'list' && declared.item?.kind === 'bot'"
    class="wide"
    :path
    :label="title"
    :help="declared.help"
  />
  <FormField
    v-else-if="scalar"
    v-slot="control"
    :label="title"
    :help="declared.help"
    :error="messagesOf('error')"
    :warning="messagesOf('warning')"
  >
    <BotSelect
      v-if="declared.kind === 'bot' || declared.kind === 'panel'"
      v-bind="control"
      :kind="declared.kind"
      :value="design.written.text(path)"
      :extras="
        declared.required
          ? {}
          : { '': placeholder ?? (declared.kind === 'bot' ? 'Default' : 'None') }
      "
      @write="write($event || undefined)"
    />
    <select
      v-else-if="declared.kind === 'choice'"
      v-bind="control"
      :value="value ?? fallback"
      @change="write(inputOf($event).value)"
    >
      <option v-for="option in declared.options" :key="option">{{ option }}</option>
    </select>
    <TypedInput
      v-else
      v-bind="control"
      :declared="scalar"
      :is-list="declared.kind === 'list'"
      :value
      :placeholder="placeholder ?? fallback"
      :erased
      @write="write"
    />
  </FormField>
</template>
