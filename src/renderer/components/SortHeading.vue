<!-- A column's heading, which sorts by it. `direction` is set while the table is sorted so. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';

defineProps<{ direction?: 'ascending' | 'descending'; help?: string }>();
defineEmits<{ sort: [] }>();
</script>

<template>
  <th :aria-sort="direction">
    <button :title="help" @click="$emit('sort')">
      <slot />
      <component :is="direction === 'ascending' ? ArrowUp : ArrowDown" v-if="direction" />
    </button>
  </th>
</template>

<style scoped>
button {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  outline-offset: 2px;
}
button:hover,
[aria-sort] button {
  color: var(--text);
}
.lucide {
  width: 12px;
  height: 12px;
}
</style>
