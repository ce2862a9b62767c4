<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue';
import {
  ToastAction,
  ToastClose,
  ToastDescription,
  ToastProvider,
  ToastRoot,
  ToastViewport,
} from 'reka-ui';
import AppButton from '../components/AppButton.vue';
import { toasts } from './toasts.ts';
</script>

<template>
  <ToastProvider disable-swipe>
    <ToastRoot
      v-for="[message, { isError, action }] in toasts"
      :key="message"
      :duration="isError ? 15_000 : 6000"
      as-child
      @update:open="toasts.delete(message)"
    >
      <li class="floating toast">
        <CircleAlert v-if="isError" class="error" />
        <CircleCheck v-else class="success" />
        <ToastDescription class="message">{{ message }}</ToastDescription>
        <ToastAction v-if="action" :alt-text="action.label" as-child>
          <AppButton @click="action.run()">{{ action.label }}</AppButton>
        </ToastAction>
        <ToastClose class="dismiss muted" aria-label="Dismiss"><X /></ToastClose>
      </li>
    </ToastRoot>
    <div class="corner"><ToastViewport /></div>
  </ToastProvider>
</template>

<style scoped>
.corner {
  position: fixed;
  right: var(--space-4);
  bottom: 40px;
  z-index: var(--layer-toast);
  width: 400px;
}
.toast {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
}
.message {
  flex: 1;
  max-height: 30vh;
  overflow: auto;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.error {
  color: var(--danger);
}
.success {
  color: var(--success);
}
.dismiss {
  display: grid;
  padding: var(--space-1);
}
</style>
