import type { MatchSpec, Player, Simulation, Sweep } from '../config/experiment.ts';
import type { ConfigFile } from '../config/write/write-config.ts';
import { Playthrough } from '../experiments/course/playthrough.ts';
import type { SimulationResults } from '../experiments/results/results.ts';
import type { BotSpec } from '../strategy/bot-spec.ts';
import { externalOf } from '../strategy/external-program.ts';
import { servedIn } from '../strategy/served-spec.ts';
import { AUDIT } from './audit/audit.ts';
import type { Audit, AuditResults } from './audit/experiment.ts';
import type { Exploit } from './exploit/experiment.ts';
import { EXPLOIT } from './exploit/exploit.ts';
import type { ExploitRunResults } from './exploit/results.ts';
import { GAUNTLET, type Gauntlet, type GauntletResults } from './gauntlet/gauntlet.ts';
import type { Kind } from './kind.ts';
import { LEAGUE, type League, type LeagueResults } from './league/league.ts';
import type { PanelSweep, PanelSweepResults } from './panel-sweep/experiment.ts';
import { PANEL_SWEEP } from './panel-sweep/panel-sweep.ts';
import type { Search } from './search/experiment.ts';
import type { SearchRunResults } from './search/results.ts';
import { SEARCH } from './search/search.ts';
import { SIMULATION } from './simulation/simulation.ts';
import type { SweepRunResults } from './sweep/sweep-course.ts';
import { SWEEP } from './sweep/sweep.ts';
import type { Training, TrainingResults } from './training/experiment.ts';
import { TRAINING } from './training/training.ts';

// A kind of run is a folder here, and a row in each of three tables: this one says how it is stored
// and what stages it has, `reports.ts` how it is told, and the app's `views.ts` how it is shown. Most
// kinds are made of matches, which workers already know how to play. One that is played in a way of
// its own also has a row in `stage-players.ts`. The tables stand apart so that checking a file loads
// no chart, and the app's window no simulator.

/** By the name of each kind. */
interface Shapes {
  simulation: { experiment: Simulation; results: SimulationResults };
  sweep: { experiment: Sweep; results: SweepRunResults };
  panel_sweep: { experiment: PanelSweep; results: PanelSweepResults };
  search: { experiment: Search; results: SearchRunResults };
  exploit: { experiment: Exploit; results: ExploitRunResults };
  gauntlet: { experiment: Gauntlet; results: GauntletResults };
  league: { experiment: League; results: LeagueResults };
  audit: { experiment: Audit; results: AuditResults };
  training: { experiment: Training; results: TrainingResults };
}

export type KindName = keyof Shapes;

export type Experiment<Name extends KindName = KindName> = Shapes[Name]['experiment'];

/** A search's results have the `kind` of a sweep's, so tell kinds apart by the experiment. */
export type Results<Name extends KindName = KindName> = Shapes[Name]['results'];

/** What a worker can be given batches of. */
export type StageSpec = MatchSpec | Exploit | Audit;

const KINDS: { readonly [Name in KindName]: Kind<Experiment<Name>, StageSpec, Results<Name>> } = {
  simulation: SIMULATION,
  sweep: SWEEP,
  panel_sweep: PANEL_SWEEP,
  search: SEARCH,
  exploit: EXPLOIT,
  gauntlet: GAUNTLET,
  league: LEAGUE,
  audit: AUDIT,
  training: TRAINING,
};

export const kindOf = ({ kind }: Experiment): Kind<Experiment, StageSpec, Results> => KINDS[kind];

export type PlaythroughOf<Given extends Experiment = Experiment> = Playthrough<
  StageSpec,
  Results<Given['kind']>
>;

/** With nothing played yet. */
export function playthroughOf<Given extends Experiment>(experiment: Given): PlaythroughOf<Given> {
  return new Playthrough(kindOf(experiment).course(experiment)) as PlaythroughOf<Given>;
}

export const playersOf = (experiment: Experiment): readonly Player[] =>
  kindOf(experiment).players(experiment);

export const botsOf = (experiment: Experiment): BotSpec[] =>
  playersOf(experiment).map(({ bot }) => bot);

export const configFilesOf = (experiment: Experiment): ConfigFile[] =>
  kindOf(experiment).configFiles(experiment);

/** Every bot of the experiment that another program plays, before any swept value is set. */
export function externalBotsOf(experiment: Experiment): BotSpec[] {
  return botsOf(experiment).filter(externalOf);
}

export const hasExternalBots = (experiment: Experiment): boolean =>
  externalBotsOf(experiment).length > 0;

export const hasServedBots = (experiment: Experiment): boolean =>
  botsOf(experiment).some((bot) => servedIn(bot).length > 0);

/** Whether playing it runs a command or contacts a server. */
export const needsConsent = (experiment: Experiment): boolean =>
  hasExternalBots(experiment) || hasServedBots(experiment);
