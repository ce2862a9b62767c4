<!-- What the user may do at a decision of a game by hand. It is made anew for each one. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { parseTypedNumber } from '../../../../engine/math/typed-numbers.ts';
import { InputError } from '../../../../engine/problems/diagnostic.ts';
import { type Action, CALL, FOLD, raiseTo } from '../../../../engine/table/action.ts';
import { handAfter, type HandRecord } from '../../../../engine/table/hand-record.ts';
import { whyIllegal } from '../../../../engine/table/legality.ts';
import AppButton from '../../components/AppButton.vue';
import { readTyped } from '../../equity/typed.ts';
import { showError } from '../../shell/toasts.ts';
import { useScreenKeys } from '../../shell/use-screen-keys.ts';
import { formatChips } from '../frames.ts';
import { BET_SIZES, raiseBy } from './bet-sizes.ts';
import { useSitting } from './sitting-store.ts';

const { record, turn } = defineProps<{ record: HandRecord; turn: number }>();

const FIRST_SHARE = 0.75;

const table = computed(() => handAfter(record));
const chips = (amount: number): string => formatChips(amount, record);
const sized = (share: number): string =>
  String(raiseBy(share, table.value) / table.value.setup.bigBlind);

const field = useTemplateRef('field');
const amount = ref(sized(FIRST_SHARE));
const raise = computed(() =>
  readTyped(amount.value, (text) => {
    const action = raiseTo(Math.round(parseTypedNumber(text, 'amount') * record.setup.bigBlind));
    const fault = whyIllegal(table.value, action, chips);
    if (fault !== undefined) throw new InputError(fault);
    return action;
  }),
);

function play(action: Action | undefined): void {
  if (action) useSitting().act(turn, action).catch(showError);
}

const KEYS: Readonly<Record<string, () => unknown>> = {
  f: () => table.value.toCall > 0 && play(FOLD),
  c: () => play(CALL),
  r: () => play(raise.value.value),
  s: () => field.value?.select(),
  ...Object.fromEntries(
    BET_SIZES.map(({ share }, at) => [at + 1, () => (amount.value = sized(share))]),
  ),
};

useScreenKeys((event) => {
  const key = event.key.toLowerCase();
  if (event.repeat || !(key in KEYS)) return;
  event.preventDefault();
  KEYS[key]();
});
</script>

<template>
  <form class="bar" aria-label="Your action" @submit.prevent="play(raise.value)">
    <div class="line">
      <template v-if="table.canRaise">
        <AppButton
          v-for="({ label, share }, at) in BET_SIZES"
          :key="label"
          variant="quiet"
          :aria-keyshortcuts="at + 1"
          :title="`Key ${at + 1}`"
          @click="amount = sized(share)"
          >{{ label }}</AppButton
        >
        <input
          ref="field"
          v-model="amount"
          class="input"
          inputmode="decimal"
          aria-label="Size in big blinds"
          aria-keyshortcuts="S"
          title="In big blinds. Key S"
          :aria-invalid="raise.fault !== undefined"
          @keydown.esc="field?.blur()"
        />
      </template>
    </div>
    <div class="line">
      <AppButton :disabled="table.toCall === 0" aria-keyshortcuts="F" @click="play(FOLD)">
        Fold <kbd aria-hidden="true">F</kbd>
      </AppButton>
      <AppButton aria-keyshortcuts="C" @click="play(CALL)">
        {{ table.toCall === 0 ? 'Check' : `Call ${chips(table.toCall)}` }}
        <kbd aria-hidden="true">C</kbd>
      </AppButton>
      <AppButton type="submit" :disabled="!raise.value" aria-keyshortcuts="R">
        {{ table.currentBet === 0 ? 'Bet' : 'Raise to' }}
        {{ raise.value && 'to' in raise.value ? chips(raise.value.to) : '' }}
        <kbd aria-hidden="true">R</kbd>
      </AppButton>
    </div>
    <p v-if="table.canRaise && raise.fault" class="fault" role="alert">{{ raise.fault }}</p>
  </form>
</template>

<style scoped>
.bar {
  position: relative;
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
}
.line {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
  height: var(--control-height);
}
.line:last-of-type > * {
  flex: 0 1 140px;
  justify-content: center;
}
input {
  width: 76px;
}
/* Out of the flow, so that the buttons stay where they are. */
.fault {
  position: absolute;
  bottom: 100%;
  justify-self: center;
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-raised);
  color: var(--danger);
  box-shadow: var(--shadow);
}
</style>
