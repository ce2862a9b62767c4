<script setup lang="ts">
import { clamp } from '../../../engine/math/portable.ts';
import { DEPTHS } from '../../ipc/depths.ts';
import { useListing } from './list/listing-store.ts';

const listing = useListing();

function onTyped(event: Event): void {
  const input = event.target as HTMLInputElement;
  listing.depth = clamp(input.valueAsNumber || listing.depth, DEPTHS.min, DEPTHS.max);
  input.valueAsNumber = listing.depth;
}
</script>

<template>
  <label class="check-label">
    Take unknown stacks to be
    <input class="input" type="number" v-bind="DEPTHS" :value="listing.depth" @change="onTyped" />
    BB
  </label>
</template>

<style scoped>
input {
  width: 76px;
}
</style>
