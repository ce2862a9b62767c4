<script setup lang="ts">
import { computed } from 'vue';
import { formatCards } from '../../../../../engine/cards/card.ts';
import { parseRequest } from '../../../../../engine/grid/protocol/request.ts';
import { AUDITED, type AuditedSpot } from '../../../../../engine/kinds/audit/experiment.ts';
import { describeStreets, rulesTable } from '../../../../../engine/kinds/audit/wording.ts';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import AppCard from '../../../components/AppCard.vue';
import { useNavigation } from '../../../shell/navigation.ts';
import WideTable from '../../WideTable.vue';

const SPOTS_SHOWN = 3;
const SPOTS_HEADING = 'Worst spots';

const { snapshot, isBrief } = defineProps<{ snapshot: RunSnapshot<'audit'>; isBrief?: boolean }>();

const table = computed(() => {
  const { header, rows, textColumns } = rulesTable(snapshot.results.rules);
  return { header: [...header, SPOTS_HEADING], rows: rows.map((row) => [...row, '']), textColumns };
});

const spotsOf = (row: number): readonly AuditedSpot[] =>
  snapshot.results.rules[row].worstSpots.slice(0, isBrief ? 1 : SPOTS_SHOWN);

function open({ request, holding, botSizes }: AuditedSpot): void {
  const bot = { run: snapshot.path, subject: AUDITED };
  useNavigation().go('ranges', { bot, request, holding, solve: { botSizes } });
}
</script>

<template>
  <p class="muted">{{ describeStreets(snapshot.results) }}</p>
  <AppCard title="Rules" note="The most costly first. A spot opens in Ranges, solved" flush>
    <WideTable label="Rules" :table>
      <template #cell="{ text, row, heading }">
        <span v-if="heading === SPOTS_HEADING" class="spots">
          <button
            v-for="spot in spotsOf(row)"
            :key="spot.hand"
            class="link"
            :title="`Loses ${spot.bigBlinds.toFixed(2)} BB here, most of all with ${spot.holding}`"
            @click="open(spot)"
          >
            {{ formatCards(parseRequest(spot.request).hand.board) }}
          </button>
        </span>
        <template v-else>{{ text }}</template>
      </template>
    </WideTable>
  </AppCard>
</template>

<style scoped>
.spots {
  display: inline-flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 var(--space-3);
}
</style>
