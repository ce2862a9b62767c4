import { Bot, Dices, Dumbbell, LayoutGrid, ListChecks, SlidersHorizontal } from '@lucide/vue';
import type { Component } from 'vue';
import type { CommandId } from '../../ipc/commands.ts';
import type { FileKind } from '../../ipc/features/workspace.ts';

interface KindLook {
  readonly plural: string;
  readonly icon: Component;
  readonly newCommand: CommandId;
}

/** In the sidebar's order. */
export const FILE_KINDS: Readonly<Record<FileKind, KindLook>> = {
  sweep: { plural: 'Sweeps', icon: SlidersHorizontal, newCommand: 'file.newSweep' },
  simulation: { plural: 'Simulations', icon: Dices, newCommand: 'file.newSimulation' },
  panel: { plural: 'Panels', icon: LayoutGrid, newCommand: 'file.newPanel' },
  training: { plural: 'Training', icon: Dumbbell, newCommand: 'file.newTraining' },
  test: { plural: 'Tests', icon: ListChecks, newCommand: 'file.newTest' },
  bot: { plural: 'Bots', icon: Bot, newCommand: 'file.newBot' },
};

export const FILE_KIND_IDS = Object.keys(FILE_KINDS) as FileKind[];
