<!-- Each choice's rule and its deciding test, or `inFull` all of its tests. -->
<script setup lang="ts">
import { wordingOf } from '../../../../engine/grid/protocol/action-wording.ts';
import type { Comparison, Policy } from '../../../../engine/strategy/policy.ts';
import { labelOf } from '../sheet/action-looks.ts';
import { formatNumber, formatPercent } from '../sheet/figures.ts';
import { useViewer } from '../viewer-store.ts';

defineProps<{ policy: Policy; inFull: boolean }>();
const viewer = useViewer();

/** What is true of the two numbers, since the deciding test may be one that failed. */
function describe({ quantity, value, threshold }: Comparison): string {
  const [left, right] = [value, threshold].map((number) => formatNumber(number, 3));
  return `${quantity} ${left} ${'<=>'[Math.sign(value - threshold) + 1]} ${right}`;
}

const marginOf = ({ value, threshold }: Comparison): string =>
  formatNumber(Math.abs(value - threshold), 3);
</script>

<template>
  <div v-for="({ action, probability, rule, compared, clamped }, index) in policy" :key="index">
    <p>
      <b>
        {{ labelOf(wordingOf(viewer.hand, action).actionName) }}
        {{ probability < 1 ? `· ${formatPercent(probability)}` : '' }}
      </b>
      <code>{{ rule }}</code>
    </p>
    <p v-for="(test, at) in compared?.slice(0, inFull ? undefined : 1)" :key="at" class="muted">
      <span>{{ describe(test) }}</span>
      <span class="margin">margin {{ marginOf(test) }}</span>
    </p>
    <p v-if="clamped" class="muted">Changed to make it legal</p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}
b,
.margin {
  flex: none;
}
b {
  font-weight: 600;
}
code {
  font-size: var(--text-xs);
}
</style>
