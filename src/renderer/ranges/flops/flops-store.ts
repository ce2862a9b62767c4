import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { FlopReport } from '../../../../engine/grid/flops/flop-report.ts';
import type { ActionClass } from '../../../../engine/grid/flops/textures.ts';
import { BoundedCache } from '../../../../engine/ranges/bounded-cache.ts';
import type { RequestOf } from '../../../ipc/contract.ts';
import { call, listen } from '../../ipc.ts';

const REPORTS_KEPT = 8;

/** It outlasts the dialog, so that going through the flops one by one loses neither work nor place. */
export const useFlops = defineStore('flops', () => {
  const progress = shallowRef({ done: 0, total: 1 });
  let reports = new BoundedCache<{ report?: FlopReport }>(REPORTS_KEPT);
  listen('flops.progress', (latest) => (progress.value = latest));
  listen('plugins.changed', () => (reports = new BoundedCache(REPORTS_KEPT)));

  /** Undefined if it is cancelled. */
  async function reportOf(asked: RequestOf<'flops.survey'>): Promise<FlopReport | undefined> {
    const key = JSON.stringify(asked, (name, value: unknown) =>
      name === 'cards' ? undefined : value,
    );
    const kept = reports.get(key, () => ({}));
    progress.value = { done: 0, total: 1 };
    kept.report ??= (await call('flops.survey', asked)) ?? undefined;
    return kept.report;
  }

  return {
    progress,
    reportOf,
    extent: ref<'sample' | 'all'>('sample'),
    texture: ref('All'),
    sorting: ref<{ by?: ActionClass; isReversed: boolean }>({ isReversed: false }),
  };
});
