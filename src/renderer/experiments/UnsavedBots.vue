<!-- The previews, the pilot and the run all read bots from the disk. -->
<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../components/AppButton.vue';
import WarningBar from '../components/WarningBar.vue';
import { useDocuments } from '../editor/documents-store.ts';
import { unsavedBots } from '../editor/save-and-run.ts';

const documents = useDocuments();
const paths = computed(unsavedBots);

async function save(): Promise<void> {
  for (const path of paths.value) await documents.save(path);
}
</script>

<template>
  <WarningBar v-if="paths.length > 0" rounded role="note">
    <p>An experiment uses bots as they are saved. Unsaved: {{ paths.join(', ') }}.</p>
    <AppButton @click="save">Save the {{ paths.length === 1 ? 'bot' : 'bots' }}</AppButton>
  </WarningBar>
</template>
