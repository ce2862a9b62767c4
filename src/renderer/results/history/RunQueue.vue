<script setup lang="ts">
import { ArrowUpToLine, X } from '@lucide/vue';
import { computed } from 'vue';
import AppCard from '../../components/AppCard.vue';
import IconButton from '../../components/IconButton.vue';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { describeLength } from '../run-status.ts';
import RunStatusBadge from '../RunStatusBadge.vue';
import { useRuns } from '../runs-store.ts';

const [runs, navigation] = [useRuns(), useNavigation()];
const firstStatus = computed(() => runs.active.at(0)?.status);
const nextPlace = computed(() => (firstStatus.value === 'running' ? 1 : 0));
</script>

<template>
  <AppCard
    title="Queue"
    :note="firstStatus === 'paused' ? 'Held up by a paused run' : 'Played in this order'"
    flush
  >
    <table class="data-table" aria-label="Queued runs">
      <tbody>
        <tr v-for="(run, place) in runs.active" :key="run.path">
          <td class="narrow muted">{{ place + 1 }}</td>
          <th scope="row">
            <button class="link" @click="navigation.go('results', { path: run.path })">
              {{ run.name }}
            </button>
          </th>
          <td class="number muted">{{ describeLength(run) }}</td>
          <td class="narrow"><RunStatusBadge :status="run.status" /></td>
          <td class="narrow">
            <span class="row-actions">
              <IconButton
                :icon="ArrowUpToLine"
                label="Play next"
                :disabled="place <= nextPlace"
                @click="call('runs.playNext', { path: run.path })"
              />
              <IconButton
                :icon="X"
                label="Take out of the queue"
                @click="call('runs.stop', { path: run.path })"
              />
            </span>
          </td>
        </tr>
      </tbody>
    </table>
  </AppCard>
</template>
