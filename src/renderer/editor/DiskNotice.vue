<!-- Says that a document and its file have parted ways, and offers each way out. -->
<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import WarningBar from '../components/WarningBar.vue';
import { runCommand } from '../shell/commands.ts';
import { useDocuments, type OpenDocument } from './documents-store.ts';

defineProps<{ document: OpenDocument }>();
const documents = useDocuments();
</script>

<template>
  <WarningBar v-if="document.disk !== 'same'" role="alert">
    <template v-if="document.disk === 'changed'">
      <p>Another program has changed this file while you were editing it.</p>
      <AppButton @click="documents.revert(document.path)">Take its version</AppButton>
      <AppButton @click="documents.save(document.path)">Save mine…</AppButton>
    </template>
    <template v-else>
      <p>This file has been removed, or can no longer be read.</p>
      <AppButton @click="documents.save(document.path)">Save it again</AppButton>
    </template>
    <AppButton @click="runCommand('file.saveAs')">Save as…</AppButton>
  </WarningBar>
</template>
