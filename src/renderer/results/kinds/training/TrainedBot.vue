<script setup lang="ts">
import { FolderOpen, Grid3x3, Save } from '@lucide/vue';
import { FOUND_BOT_FILE } from '../../../../../engine/kinds/kind.ts';
import { TRAINED_PLAYER } from '../../../../../engine/kinds/training/experiment.ts';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import AppButton from '../../../components/AppButton.vue';
import AppCard from '../../../components/AppCard.vue';
import { call } from '../../../ipc.ts';
import { useCommand } from '../../../shell/commands.ts';
import { useNavigation } from '../../../shell/navigation.ts';
import { saveAsBot } from '../../run-actions.ts';

const { snapshot } = defineProps<{ snapshot: RunSnapshot<'training'> }>();
const navigation = useNavigation();

const showRanges = (): void =>
  navigation.go('ranges', { bot: { run: snapshot.path, subject: TRAINED_PLAYER } });
const showFiles = (): Promise<void> =>
  call('files.reveal', { path: `${snapshot.path}/${FOUND_BOT_FILE}` });
const save = (): Promise<void> =>
  saveAsBot(snapshot, { key: TRAINED_PLAYER, name: snapshot.name }, snapshot.name, 'trained');

useCommand('run.saveBot', save);
</script>

<template>
  <AppCard title="Trained bot">
    <template #actions>
      <AppButton :icon="Grid3x3" @click="showRanges">See its ranges</AppButton>
      <AppButton :icon="FolderOpen" @click="showFiles">Show its files</AppButton>
      <AppButton variant="primary" :icon="Save" @click="save">Save the trained bot…</AppButton>
    </template>
    <p class="muted">
      Save it among the workspace's bots to seat it anywhere. It is also {{ FOUND_BOT_FILE }} in the
      run's folder, with its data file beside it.
    </p>
  </AppCard>
</template>
