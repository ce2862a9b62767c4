<!-- What can be asked of a decision after the flop. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { whyNotSolvable } from '../../../../engine/solver/spot.ts';
import AppButton from '../../components/AppButton.vue';
import { useViewedBots } from '../bots/bots-store.ts';
import FlopsDialog from '../flops/FlopsDialog.vue';
import { capitalised } from '../sheet/action-looks.ts';
import { useViewer } from '../viewer-store.ts';
import SolveDialog from './SolveDialog.vue';

const [viewer, bots] = [useViewer(), useViewedBots()];
const dialog = ref<'solve' | 'flops'>();
const obstacle = computed(() => whyNotSolvable(viewer.hand));
</script>

<template>
  <template
    v-if="
      bots.bot && !viewer.file && viewer.hand.phase === 'betting' && viewer.hand.board.length > 0
    "
  >
    <AppButton v-if="viewer.hand.street === 'flop'" @click="dialog = 'flops'">All flops…</AppButton>
    <AppButton
      :disabled="obstacle !== undefined"
      :title="obstacle && capitalised(obstacle)"
      @click="dialog = 'solve'"
    >
      Solve this spot…
    </AppButton>
    <SolveDialog v-if="dialog === 'solve'" :bot="bots.bot.id" @close="dialog = undefined" />
    <FlopsDialog v-if="dialog === 'flops'" :bot="bots.bot.id" @close="dialog = undefined" />
  </template>
</template>
