<script setup lang="ts">
import { computed, ref } from 'vue';
import { parseTypedNumber } from '../../../../engine/math/typed-numbers.ts';
import { checkWholeNumber } from '../../../../engine/problems/whole-number.ts';
import { MAX_SEATS } from '../../../../engine/table/hand-setup.ts';
import { DEPTHS } from '../../../ipc/depths.ts';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import ErrorState from '../../components/ErrorState.vue';
import FormField from '../../components/FormField.vue';
import { useLoaded } from '../../components/use-loaded.ts';
import { readTyped, type Typed } from '../../equity/typed.ts';
import FileChoice from '../../evaluate/FileChoice.vue';
import { call } from '../../ipc.ts';
import { useRemembered } from '../../shell/preferences.ts';
import { useSitting } from './sitting-store.ts';

const sitting = useSitting();
const { value: bundled } = useLoaded(
  () => true,
  () => call('designer.bundledBots'),
);
const opponents = useRemembered('play.opponents', ['cash_gen3']);
const depthText = useRemembered('play.depth', '100');
const seedText = ref('');
const error = ref<unknown>();

/** A new seat gets the last one's bot. */
const count = computed({
  get: () => opponents.value.length,
  set(length) {
    const before = opponents.value;
    opponents.value = Array.from({ length }, (_, at) => before[Math.min(at, before.length - 1)]);
  },
});

function wholeNumber(name: string, typed: string, min: number, max: number): Typed<number> {
  return readTyped(typed, (text) => {
    const value = parseTypedNumber(text, 'whole');
    checkWholeNumber(name, value, min, max);
    return value;
  });
}
const depth = computed(() => wholeNumber('a stack', depthText.value, DEPTHS.min, DEPTHS.max));
const seed = computed(() =>
  seedText.value === '' ? {} : wholeNumber('a seed', seedText.value, 0, Number.MAX_SAFE_INTEGER),
);

async function start(): Promise<void> {
  if (depth.value.value === undefined || seed.value.fault) return;
  const game = { opponents: opponents.value, depth: depth.value.value, seed: seed.value.value };
  await sitting.start(game).catch((thrown: unknown) => (error.value = thrown));
}
</script>

<template>
  <AppDialog
    title="Play by hand"
    description="You see the bots' cards and reasons after each hand."
    :width="600"
    @close="sitting.isSettingUp = false"
    @submit="start"
  >
    <div class="fields">
      <FormField v-slot="control" label="Opponents">
        <select v-bind="control" v-model="count">
          <option v-for="one in MAX_SEATS - 1" :key="one" :value="one">{{ one }}</option>
        </select>
      </FormField>
      <FormField v-slot="control" label="Stacks, BB" :error="depth.fault">
        <input v-bind="control" v-model="depthText" inputmode="numeric" />
      </FormField>
      <FormField v-slot="control" label="Seed" :error="seed.fault">
        <input v-bind="control" v-model.trim="seedText" inputmode="numeric" placeholder="Random" />
      </FormField>
      <FileChoice
        v-for="(_, at) in opponents"
        :key="at"
        v-model="opponents[at]"
        kind="bot"
        :label="`Bot ${at + 1}`"
        :bundled="bundled ?? []"
      />
    </div>
    <ErrorState v-if="error" title="This game cannot be dealt" :error />
    <template #actions>
      <AppButton @click="sitting.isSettingUp = false">Cancel</AppButton>
      <AppButton variant="primary" type="submit">Sit down</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-3);
}
</style>
