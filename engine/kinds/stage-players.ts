import type { MatchSpec } from '../config/experiment.ts';
import { MatchStage } from '../experiments/course/match-stage.ts';
import type { Stage } from '../experiments/course/stage.ts';
import { Match } from '../experiments/trials/match.ts';
import { matchPlayerOf, type StagePlayer } from '../experiments/trials/stage-player.ts';
import type { StrategyRegistry } from '../strategy/registry.ts';
import { auditPlayerOf } from './audit/audit-player.ts';
import { AuditStage } from './audit/audit-stage.ts';
import { exploitPlayerOf } from './exploit/exploit-player.ts';
import { ExploitStage } from './exploit/exploit-stage.ts';
import type { StageSpec } from './kinds.ts';

interface Playing<Spec> {
  /** With nothing played, to check a batch against. */
  stage(spec: Spec): Stage;
  /** `onAsked` may be called whenever a bot is asked what it would do. */
  player(spec: Spec, registry: StrategyRegistry, onAsked?: () => void): StagePlayer;
}

const AT_A_TABLE: Playing<MatchSpec> = {
  stage: (spec) => new MatchStage('', '', spec),
  player: (spec, registry, onAsked) => matchPlayerOf(new Match(spec, registry, onAsked)),
};

const PLAYING: { readonly [Spec in StageSpec as Spec['kind']]: Playing<Spec> } = {
  simulation: AT_A_TABLE,
  sweep: AT_A_TABLE,
  exploit: { stage: (spec) => new ExploitStage(spec), player: exploitPlayerOf },
  audit: { stage: (spec) => new AuditStage(spec), player: auditPlayerOf },
};

const playingOf = ({ kind }: StageSpec): Playing<StageSpec> => PLAYING[kind];

export const emptyStageOf = (spec: StageSpec): Stage => playingOf(spec).stage(spec);

export function stagePlayerOf(
  spec: StageSpec,
  registry: StrategyRegistry,
  onAsked?: () => void,
): StagePlayer {
  return playingOf(spec).player(spec, registry, onAsked);
}
