<script setup lang="ts">
import { computed } from 'vue';
import { accepts } from '../../../../engine/config/toml/scalars.ts';
import type { Setting } from '../../../../engine/config/settings.ts';
import type { ParameterValue } from '../../../../engine/strategy/parameters.ts';
import StatusBadge from '../../components/StatusBadge.vue';
import type { Tone } from '../../components/tone.ts';

const MOST_SHOWN = 24;

const { values, setting } = defineProps<{ values: readonly ParameterValue[]; setting: Setting }>();

function badgeOf(value: ParameterValue): { text: string; tone: Tone } {
  if (!accepts(setting.declaration, value)) return { text: `${value} (invalid)`, tone: 'danger' };
  if (value === setting.value) return { text: `${value} (own)`, tone: 'accent' };
  return { text: String(value), tone: 'neutral' };
}

const badges = computed((): ReturnType<typeof badgeOf>[] => {
  if (values.length <= MOST_SHOWN) return values.map(badgeOf);
  const gap = { text: `… ${values.length - MOST_SHOWN} more …`, tone: 'neutral' } as const;
  return [...values.slice(0, MOST_SHOWN - 1).map(badgeOf), gap, ...values.slice(-1).map(badgeOf)];
});
</script>

<template>
  <ul v-if="values.length > 0" aria-label="Preview">
    <li v-for="({ text, tone }, at) in badges" :key="at">
      <StatusBadge :tone
        ><span class="truncate">{{ text }}</span></StatusBadge
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  font-variant-numeric: tabular-nums;
}
.truncate {
  max-width: 40ch;
}
</style>
