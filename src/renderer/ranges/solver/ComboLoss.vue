<!-- What each of a combo's rules gives up against the solution. -->
<script setup lang="ts">
import { computed } from 'vue';
import { wordingOf } from '../../../../engine/grid/protocol/action-wording.ts';
import { type Action, aggressionOf } from '../../../../engine/table/action.ts';
import { labelOf } from '../sheet/action-looks.ts';
import type { Row } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

const { row } = defineProps<{ row: Row }>();
const viewer = useViewer();

const nameOf = (action: Action): string => labelOf(wordingOf(viewer.hand, action).actionName);

const lines = computed(() => {
  const found = viewer.lossOf(row);
  if (!found) return [];
  const costly = found.choices.filter(({ loss }) => loss >= 0.005);
  if (costly.length === 0) return ['Loses nothing against the solution'];
  return costly.map(({ choice, counted, loss }) => {
    const action = found.actions[counted];
    const isOwn = aggressionOf(action) === aggressionOf(choice.action);
    const standIn = isOwn ? '' : `, counted as ${nameOf(action)},`;
    return `${choice.rule}${standIn} loses ${loss.toFixed(2)} BB to ${nameOf(found.best)}`;
  });
});
</script>

<template>
  <p v-for="(line, index) in lines" :key="index" class="loss">{{ line }}</p>
</template>

<style scoped>
.loss {
  padding-left: var(--space-2);
  border-left: 3px solid var(--grid-low);
  font-size: var(--text-sm);
}
</style>
