<script setup lang="ts">
import FormField from '../../components/FormField.vue';
import { changePanel, PANEL } from '../choices/panels.ts';
import BotSelect from '../fields/BotSelect.vue';
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import { SEARCH_KEYS, SWEEP_KEYS } from '../../../../engine/config/experiment-keys.ts';
import AppButton from '../../components/AppButton.vue';
import AppCard from '../../components/AppCard.vue';
import IconButton from '../../components/IconButton.vue';
import type { Mode } from '../choices/modes.ts';
import { useDesign } from '../design.ts';
import KeyField from '../fields/KeyField.vue';
import OpponentTable from './OpponentTable.vue';
import { addTableEdits, SEARCH_TABLES } from './seating.ts';

defineProps<{ mode: Mode }>();
const design = useDesign();

const ROUND_ROBIN_FILLERS = {
  ...SWEEP_KEYS.fillers,
  help: 'Bots for the seats that the points leave free. Without any, the points take every seat.',
};

const tables = computed(() => design.written.itemPaths(SEARCH_TABLES));
const panel = computed(() => design.written.text(PANEL));
</script>

<template>
  <AppCard title="Opponents">
    <template v-if="mode === 'search' && !panel" #actions>
      <AppButton :icon="Plus" @click="design.edit(addTableEdits(design.written))">
        Add a table
      </AppButton>
    </template>
    <div v-if="mode !== 'round_robin'" class="form-fields panel">
      <FormField
        v-slot="control"
        label="Panel"
        help="Play at all of its tables, in place of one."
        :error="design.problemsAt(PANEL).at(0)?.message"
      >
        <BotSelect
          v-bind="control"
          kind="panel"
          :value="panel"
          :extras="{ '': 'None' }"
          @write="design.choose((file) => changePanel(file, $event || undefined))"
        />
      </FormField>
      <KeyField
        v-if="mode === 'search' && (panel || tables.length > 1)"
        :path="['search', 'objective']"
        :declared="SEARCH_KEYS.objective"
      />
    </div>
    <KeyField
      v-if="mode === 'round_robin'"
      :path="['sweep', 'fillers']"
      :declared="ROUND_ROBIN_FILLERS"
    />
    <OpponentTable v-else-if="!panel && tables.length === 0" :table="['sweep']" />
    <div v-else class="form-stack">
      <div
        v-for="(table, index) in tables"
        :key="index"
        class="form-part"
        role="group"
        :aria-label="`Table ${index + 1}`"
      >
        <div class="form-part-head">
          <h3>Table {{ index + 1 }}</h3>
          <IconButton
            :icon="X"
            :label="`Remove table ${index + 1}`"
            @click="design.edit([[table, undefined]])"
          />
        </div>
        <OpponentTable :table />
      </div>
    </div>
  </AppCard>
</template>

<style scoped>
.panel {
  margin-bottom: var(--space-3);
}
</style>
