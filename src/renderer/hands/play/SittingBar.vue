<!-- Under a finished hand of a game by hand: the way on. -->
<script setup lang="ts">
import { Download } from '@lucide/vue';
import AppButton from '../../components/AppButton.vue';
import { showError } from '../../shell/toasts.ts';
import { useScreenKeys } from '../../shell/use-screen-keys.ts';
import { useSitting } from './sitting-store.ts';

const sitting = useSitting();

useScreenKeys(({ key, repeat }) => {
  if (key.toLowerCase() === 'n' && !repeat) sitting.deal().catch(showError);
});
</script>

<template>
  <div class="bar">
    <AppButton variant="primary" aria-keyshortcuts="N" @click="sitting.deal">
      {{ sitting.state?.isLive ? 'Back to your hand' : 'Deal' }} <kbd aria-hidden="true">N</kbd>
    </AppButton>
    <AppButton :icon="Download" @click="sitting.save">Save as PHH…</AppButton>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
  padding: 0 var(--space-3) var(--space-3);
}
kbd {
  color: inherit;
}
</style>
