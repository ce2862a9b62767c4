<!-- How the spot tests of the file on show fare, with its text as it is typed. -->
<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { SpotCheck } from '../../../engine/grid/spot-tests/spot-test.ts';
import type { TestedFile } from '../../ipc/features/editor.ts';
import { useNavigation } from '../shell/navigation.ts';
import PanelSection from './PanelSection.vue';

const { files, isOutdated } = defineProps<{ files: readonly TestedFile[]; isOutdated: boolean }>();
const navigation = useNavigation();

const spots = computed(() =>
  files
    .flatMap(({ path, spots }) => spots.map((spot) => ({ path, ...spot })))
    .toSorted((one, other) => Number(one.ok) - Number(other.ok)),
);
const blocked = computed(() => files.filter(({ obstacle }) => obstacle !== undefined));

const note = computed(() => {
  if (isOutdated) return 'As they were before the errors';
  const failed = spots.value.filter(({ ok }) => !ok).length;
  const counts = [`${spots.value.length - failed} passed`, `${failed} failed`];
  return spots.value.length === 0 ? undefined : counts.join(', ');
});

const failuresOf = (checks: readonly SpotCheck[]): SpotCheck[] => checks.filter(({ ok }) => !ok);

function goTo(path: string, checks: readonly SpotCheck[] = []): void {
  navigation.go('editor', { path, line: (failuresOf(checks).at(0) ?? checks.at(0))?.line });
}
</script>

<template>
  <PanelSection title="Tests" :note>
    <ul>
      <li v-for="{ path, obstacle } in blocked" :key="path">
        <button class="row" @click="goTo(path)">
          <TriangleAlert class="warning" />
          <span class="words"
            >{{ path }}<span class="muted">{{ obstacle }}</span></span
          >
        </button>
      </li>
      <li v-for="({ path, name, ok, checks }, index) in spots" :key="index">
        <button class="row" @click="goTo(path, checks)">
          <component :is="ok ? CircleCheck : CircleX" :class="ok ? 'passed' : 'failed'" />
          <span class="visually-hidden">{{ ok ? 'Passed' : 'Failed' }}:</span>
          <span class="words">
            {{ name }}
            <template v-for="({ expected, actual }, at) in failuresOf(checks)" :key="at">
              <span class="muted">Expected: {{ expected }}</span>
              <span class="muted">Actual: {{ actual }}</span>
            </template>
          </span>
        </button>
      </li>
    </ul>
  </PanelSection>
</template>

<style scoped>
.row {
  position: relative;
  align-items: start;
  padding-block: 3px;
}
.row > svg {
  margin-top: 2px;
}
.row > .passed {
  color: var(--success);
}
.row > .failed {
  color: var(--danger);
}
.row > .warning {
  color: var(--warning);
}
.words {
  display: grid;
  flex: 1;
  overflow-wrap: anywhere;
}
.words > .muted {
  font-size: var(--text-sm);
}
</style>
