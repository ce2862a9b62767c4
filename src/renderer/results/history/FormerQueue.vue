<!-- Offers to carry on with the runs that a quit took out of the queue. -->
<script setup lang="ts">
import AppButton from '../../components/AppButton.vue';
import WarningBar from '../../components/WarningBar.vue';
import { useRuns } from '../runs-store.ts';

const runs = useRuns();
</script>

<template>
  <WarningBar v-if="runs.formerlyQueued.length > 0" rounded role="note">
    <p>
      Still unfinished from the last queue:
      {{ runs.formerlyQueued.map(({ name }) => name).join(', ') }}.
    </p>
    <AppButton @click="runs.queueAgain">Queue again</AppButton>
    <AppButton variant="quiet" @click="runs.forgetFormerQueue">Dismiss</AppButton>
  </WarningBar>
</template>
