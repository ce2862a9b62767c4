<!-- Says that a document passes over the user's edited copy of a bundled bot, and mends that. -->
<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../components/AppButton.vue';
import { useLoaded } from '../components/use-loaded.ts';
import WarningBar from '../components/WarningBar.vue';
import { call } from '../ipc.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import { type OpenDocument, useDocuments } from './documents-store.ts';
import { describeCopies } from './edited-copies.ts';

const { document } = defineProps<{ document: OpenDocument }>();
const [documents, workspace] = [useDocuments(), useWorkspace()];

const { value: copies } = useLoaded(
  () => ({ path: document.path, text: document.text, after: workspace.changeCount }),
  async ({ path, text }) => ({ path, ...(await call('files.editedCopies', { path, text })) }),
);
const words = computed(() => {
  const found = copies.value;
  return found?.path === document.path && found.names.length > 0 && describeCopies(found.names);
});

async function mend(): Promise<void> {
  const { path, text } = document;
  documents.edit(path, (await call('files.editedCopies', { path, text })).mended);
}
</script>

<template>
  <WarningBar v-if="words" role="note">
    <p>{{ words.warning }}</p>
    <AppButton @click="mend">{{ words.action }}</AppButton>
  </WarningBar>
</template>
