<script setup lang="ts">
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import PanelFindings from '../../panel/PanelFindings.vue';
import SessionCard from '../../players/SessionCard.vue';

defineProps<{ snapshot: RunSnapshot<'gauntlet'>; isBrief?: boolean }>();
</script>

<template>
  <PanelFindings :snapshot title="Tables" :standing="snapshot.results" :is-brief>
    <SessionCard
      v-if="!isBrief"
      :subjects="[{ name: snapshot.results.bot, sessionCurve: snapshot.results.sessionCurve }]"
      note="Over all tables, with its 95% band"
    />
  </PanelFindings>
</template>
