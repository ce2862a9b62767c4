<!-- Tries other values on the viewer's bot. No file changes unless it is saved as a new bot. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { isActive, type ParameterValue } from '../../../../engine/strategy/parameters.ts';
import type { BotSetting } from '../../../ipc/features/ranges.ts';
import AppButton from '../../components/AppButton.vue';
import { call } from '../../ipc.ts';
import { askForText } from '../../shell/questions.ts';
import { useViewedBots } from './bots-store.ts';
import { requestFor } from './use-bot.ts';
import WhatIfField from './WhatIfField.vue';

const bots = useViewedBots();
const search = ref('');

const settings = computed(() => bots.bot?.settings ?? []);
const valueOf = ({ path, value }: BotSetting): ParameterValue => bots.overrides[path] ?? value;

const groups = computed(() => {
  const words = search.value.toLowerCase().split(' ');
  const byTitle = new Map<string, BotSetting[]>();
  for (const setting of settings.value) {
    const { path, prefix, declaration } = setting;
    const text = `${path} ${declaration.group} ${declaration.help}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) continue;
    const title = `${prefix.slice(0, -1) || 'bot'} · ${declaration.group}`;
    byTitle.set(title, [...(byTitle.get(title) ?? []), setting]);
  }
  return byTitle;
});

function isRead({ prefix, declaration }: BotSetting): boolean {
  if (!declaration.activeWhen) return true;
  const siblings = settings.value.filter((setting) => setting.prefix === prefix);
  return isActive(declaration, Object.fromEntries(siblings.map((one) => [one.name, valueOf(one)])));
}

function change(setting: BotSetting, value: ParameterValue): void {
  const others = Object.entries(bots.overrides).filter(([path]) => path !== setting.path);
  const own = value === setting.value ? [] : [[setting.path, value] as const];
  bots.overrides = Object.fromEntries([...others, ...own]);
}

async function save(): Promise<void> {
  const path = await askForText({
    title: 'Save as a new bot',
    label: 'Name',
    initial: 'what_if',
    action: 'Save',
    async submit(name) {
      // The bot on screen may be a moment behind the fields.
      const { id } = await call('ranges.resolveBot', requestFor(bots.target.bot, bots.overrides));
      return call('ranges.saveBot', { bot: id, name });
    },
  });
  if (path) bots.choose({ path }, bots.target.compareWith);
}
</script>

<template>
  <div>
    <div class="tools">
      <input
        v-model="search"
        class="input"
        aria-label="Search the parameters"
        placeholder="Search"
      />
      <template v-if="Object.keys(bots.overrides).length > 0">
        <AppButton @click="bots.overrides = {}">Reset</AppButton>
        <AppButton :disabled="Boolean(bots.error)" @click="save">Save as…</AppButton>
      </template>
    </div>
    <section v-for="[title, members] in groups" :key="title">
      <h2 class="eyebrow">{{ title }}</h2>
      <WhatIfField
        v-for="setting in members"
        :key="setting.path"
        :setting
        :value="valueOf(setting)"
        :is-read="isRead(setting)"
        @change="change(setting, $event)"
      />
    </section>
    <p v-if="groups.size === 0" class="muted">No parameter matches.</p>
  </div>
</template>

<style scoped>
.tools {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  gap: var(--space-1);
  padding-bottom: var(--space-2);
  background: var(--surface);
}
h2 {
  margin-top: var(--space-2);
}
</style>
