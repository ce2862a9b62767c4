<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { JobQueueTrial } from '../../ipc/features/job-queue.ts';
import AppButton from '../components/AppButton.vue';
import AppCard from '../components/AppCard.vue';
import FormField from '../components/FormField.vue';
import { useLoaded } from '../components/use-loaded.ts';
import { call } from '../ipc.ts';

const saves = ref(0);
const { value: setting, error: unreadable } = useLoaded(
  () => saves.value,
  () => call('jobQueue.get'),
);
const text = ref('');
const trial = shallowRef<JobQueueTrial>();
const fault = ref<string>();
const isBusy = ref(false);

watch(setting, (saved) => (text.value = saved?.url ?? ''));
watch(unreadable, (error) => (fault.value = error ? messageOf(error) : undefined));
watch(text, () => ([trial.value, fault.value] = [undefined, undefined]));

const typed = computed(() => text.value.trim());
/** The field shows a saved URL without its password, so only an edited one is sent. */
const isEdited = computed(() => typed.value !== '' && typed.value !== setting.value?.url);
const hasNewPassword = computed(() => isEdited.value && /\/\/.*:.+@/.test(typed.value));
// Only now, because the system may ask the user to unlock its keychain.
const { value: canEncrypt } = useLoaded(
  () => hasNewPassword.value || undefined,
  () => call('jobQueue.canEncrypt'),
);
const passwordWarning = computed(() => {
  const instead = 'start the app with it in HOLDEM_LAB_QUEUE_PASSWORD';
  if (canEncrypt.value === false) {
    return `The password will be saved as plain text in settings.json, since this system has no keychain. To avoid that, leave it out and ${instead}.`;
  }
  if (isEdited.value || setting.value?.password !== 'plain') return undefined;
  return `A password is saved with it, as plain text in settings.json, since this system has no keychain. To avoid that, press Clear, ${instead}, and save the URL alone.`;
});
const passwordNote = computed(() =>
  !isEdited.value && setting.value?.password === 'encrypted'
    ? 'Its password is saved, encrypted by the system’s keychain.'
    : undefined,
);

async function attempt(request: () => Promise<void>): Promise<void> {
  if (isBusy.value) return;
  [isBusy.value, fault.value] = [true, undefined];
  await request().catch((thrown: unknown) => (fault.value = messageOf(thrown)));
  isBusy.value = false;
}

const save = (url?: string): Promise<void> =>
  attempt(async () => {
    await call('jobQueue.set', { url });
    saves.value++;
  });

const test = (): Promise<void> =>
  attempt(async () => {
    trial.value = undefined;
    trial.value = await call('jobQueue.test', { url: isEdited.value ? typed.value : undefined });
  });
</script>

<template>
  <AppCard
    title="Other machines"
    :note="
      isBusy ? 'Working…' : setting || unreadable ? 'Runs go to the queue' : 'Runs are played here'
    "
    :aria-busy="isBusy"
  >
    <form @submit.prevent="isEdited && save(typed)">
      <p class="muted">
        With a queue on a Redis or Valkey server, runs are played by every machine that runs
        <code>holdem-lab worker</code>. A change applies when a run next starts or resumes.
      </p>
      <FormField
        v-slot="control"
        label="Queue URL"
        :error="fault"
        :warning="passwordWarning"
        :help="passwordNote"
      >
        <input v-bind="control" v-model="text" placeholder="redis://host:6379" spellcheck="false" />
      </FormField>
      <div class="buttons">
        <AppButton :disabled="!isEdited" @click="save(typed)">Save</AppButton>
        <AppButton :disabled="typed === ''" @click="test">Test</AppButton>
        <AppButton :disabled="!setting && !unreadable" @click="save()">Clear</AppButton>
      </div>
      <div v-if="trial" role="status">
        <p>
          {{ trial.product }} answered.
          {{ trial.threads > 0 ? trial.summary : 'No workers can play yet.' }}
        </p>
        <p v-if="trial.warning" class="warning">{{ trial.warning }}.</p>
        <p v-for="refusal in trial.refusals" :key="refusal" class="warning">{{ refusal }}</p>
      </div>
    </form>
  </AppCard>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
}
.buttons {
  display: flex;
  gap: var(--space-2);
}
.warning {
  color: var(--warning);
}
.warning::first-letter,
:deep(.error)::first-letter {
  text-transform: uppercase;
}
</style>
