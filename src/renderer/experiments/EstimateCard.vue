<script setup lang="ts">
import { LoaderCircle, Timer } from '@lucide/vue';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import { trialsOf } from '../../../engine/config/experiment.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import type { PilotEstimate } from '../../ipc/features/designer.ts';
import AppButton from '../components/AppButton.vue';
import AppCard from '../components/AppCard.vue';
import FactList from '../components/FactList.vue';
import { call } from '../ipc.ts';
import { useDesign } from './design.ts';
import { describeEstimate, pilotKeyOf } from './estimate-wording.ts';
import ProblemNotes from './fields/ProblemNotes.vue';

const design = useDesign();
const isPlaying = ref(false);
const latest = shallowRef<{ estimate: PilotEstimate; key?: string; hands: number }>();

const key = computed(() => design.experiment && pilotKeyOf(design.experiment));
const shown = computed(() => {
  const [pilot, { experiment }] = [latest.value, design];
  if (!pilot || !experiment || pilot.key !== key.value) return undefined;
  const { estimate, hands } = pilot;
  const wording = describeEstimate(estimate, experiment, experiment.game.hands / hands);
  return { ...estimate, ...wording, trials: trialsOf(experiment.game) };
});

async function play(): Promise<void> {
  const { path, text, experiment } = design;
  if (!experiment) return;
  const asked = { key: key.value, hands: experiment.game.hands };
  isPlaying.value = true;
  try {
    const estimate = await call('designer.pilot', { path, text });
    if (estimate) latest.value = { estimate, ...asked };
  } finally {
    isPlaying.value = false;
  }
}

async function cancel(): Promise<void> {
  if (isPlaying.value) await call('designer.cancelPilot');
}

watch(key, cancel);
onUnmounted(cancel);
</script>

<template>
  <AppCard title="Rough estimate">
    <div class="form-stack">
      <div class="form-stack" aria-live="polite">
        <p v-if="isPlaying" class="playing"><LoaderCircle />Playing a pilot…</p>
        <template v-else-if="shown">
          <FactList :facts="shown.facts" />
          <ProblemNotes
            :problems="shown.warnings.map((message) => ({ severity: 'warning', message }))"
          />
          <p class="muted">
            From {{ formatCount(shown.hands) }} {{ shown.trials }} on other deals than the run’s.
            {{ shown.notes.join(' ') }}
          </p>
        </template>
        <p v-else-if="design.needsConsent" class="muted">
          A pilot starts no external or served bot. Run a few hands, and extend the run if you like
          it.
        </p>
        <p v-else-if="latest" class="muted">The design has changed since the last pilot.</p>
        <p v-else class="muted">
          A pilot of a few seconds shows how long the run will take, and how precise it will be.
        </p>
      </div>
      <AppButton
        :icon="isPlaying ? undefined : Timer"
        :disabled="!design.experiment || design.needsConsent"
        @click="isPlaying ? cancel() : play()"
      >
        {{ isPlaying ? 'Cancel the pilot' : 'Play a pilot' }}
      </AppButton>
    </div>
  </AppCard>
</template>

<style scoped>
p {
  font-size: var(--text-sm);
}
.playing {
  display: flex;
  gap: var(--space-2);
}
.playing .lucide {
  animation: turn 1s linear infinite;
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
