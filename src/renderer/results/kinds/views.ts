import type { Component } from 'vue';
import type { KindName } from '../../../../engine/kinds/kinds.ts';
import AuditView from './audit/AuditView.vue';
import ExploitView from './exploit/ExploitView.vue';
import GauntletView from './gauntlet/GauntletView.vue';
import LeagueView from './league/LeagueView.vue';
import PanelSweepView from './panel-sweep/PanelSweepView.vue';
import SearchView from './search/SearchView.vue';
import SimulationView from './simulation/SimulationView.vue';
import SweepView from './sweep/SweepView.vue';
import TrainingView from './training/TrainingView.vue';

/** What stands under a run's verdict. Each takes the `snapshot`, and `isBrief` for half the width. */
export const KIND_VIEWS: Readonly<Record<KindName, Component>> = {
  simulation: SimulationView,
  sweep: SweepView,
  panel_sweep: PanelSweepView,
  search: SearchView,
  exploit: ExploitView,
  gauntlet: GauntletView,
  league: LeagueView,
  audit: AuditView,
  training: TrainingView,
};
