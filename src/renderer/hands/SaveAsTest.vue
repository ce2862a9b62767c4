<script setup lang="ts">
import { ListChecks } from '@lucide/vue';
import type { Policy } from '../../../engine/strategy/policy.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import AppButton from '../components/AppButton.vue';
import { saveAsTest } from '../editor/save-as-test.ts';
import { spotAt } from './spot.ts';

const { record, actionIndex, policy } = defineProps<{
  record: HandRecord;
  actionIndex: number;
  policy: Policy;
}>();

async function save(): Promise<void> {
  const { request, holding } = spotAt(record, actionIndex);
  const name = record.players?.[record.actions[actionIndex].position];
  if (request && holding) await saveAsTest({ request, holding, policy, name });
}
</script>

<template>
  <AppButton :icon="ListChecks" @click="save">Save as a test…</AppButton>
</template>
