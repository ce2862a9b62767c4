import { type Component, defineAsyncComponent } from 'vue';
import type { ScreenId } from './screens.ts';

/** Each loads when it is first shown. Kept apart from `SCREENS`, which the screens themselves use. */
export const SCREEN_VIEWS: Readonly<Record<ScreenId, Component>> = {
  editor: defineAsyncComponent(() => import('../editor/EditorScreen.vue')),
  experiments: defineAsyncComponent(() => import('../experiments/ExperimentScreen.vue')),
  results: defineAsyncComponent(() => import('../results/ResultsScreen.vue')),
  ranges: defineAsyncComponent(() => import('../ranges/RangesScreen.vue')),
  equity: defineAsyncComponent(() => import('../equity/EquityScreen.vue')),
  hands: defineAsyncComponent(() => import('../hands/HandsScreen.vue')),
  evaluate: defineAsyncComponent(() => import('../evaluate/EvaluateScreen.vue')),
};
