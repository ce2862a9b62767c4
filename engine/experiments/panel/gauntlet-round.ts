import { asPlayer, type Game, type Panel, type Sweep } from '../../config/experiment.ts';
import { fittingName } from '../../config/read/distinct-name.ts';
import { inSessions } from '../../config/sessions.ts';
import { STREAM } from '../../play/streams.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { extentAs } from '../course/course.ts';
import type { Subject } from '../plan/plan.ts';
import { dealScale } from '../results/player-result.ts';
import type { SessionStretch } from '../results/results.ts';
import { type SessionSums, sessionCurveOf } from '../results/session-curve.ts';
import { standingIn } from './judge.ts';
import { PanelRound } from './panel-round.ts';
import type { Standing } from './standing.ts';

/** A bot's standing over a panel. */
export interface GauntletFindings extends Standing {
  readonly panel: string;
  readonly bot: string;
  /** The baseline's name. Without one, win rates are judged against zero. */
  readonly against?: string;
  /** For each table, on average. */
  readonly hands: number;
  readonly plannedHands: number;
  /** In cash sessions: its results by hands into the session, pooled over the tables. */
  readonly sessionCurve?: readonly SessionStretch[];
}

export interface GauntletPlan {
  readonly panel: Panel;
  /** With the hands for each table. */
  readonly game: Game;
  readonly bot: BotSpec;
  readonly against?: BotSpec;
}

/** One bot over a panel. */
export class GauntletRound extends PanelRound {
  readonly #plan: GauntletPlan;

  constructor(plan: GauntletPlan, key: string, seedKeys: readonly number[]) {
    const { panel, game, bot, against } = plan;
    super({
      name: bot.name,
      tables: panel.tables,
      game,
      key,
      seedKeys,
      activity: ({ name }) => `Gauntlet: ${name}`,
      bot: against ?? bot,
      points: { challengers: against ? [asPlayer(bot)] : [], parameters: [] },
    });
    this.#plan = plan;
  }

  /** For a leader that was chosen on `hands`, so that a longer run's gets other deals. */
  static after(
    run: Pick<Sweep, 'bot' | 'game'>,
    panel: Panel,
    leader: Pick<Subject, 'key' | 'bot'>,
  ): GauntletRound {
    const { hands } = run.game;
    const plan = {
      panel,
      game: inSessions({ ...run.game, hands: panel.hands }, run.game.sessionHands),
      bot: leader.bot,
      against: run.bot,
    };
    return new GauntletRound(plan, `gauntlet.${leader.key}.${hands}`, [STREAM.gauntlet, hands]);
  }

  findings(): GauntletFindings {
    const { panel, game, bot, against } = this.#plan;
    const { sessionLength } = this.stages[0].plan;
    return {
      panel: panel.name,
      bot: bot.name,
      ...(against && { against: against.name }),
      ...extentAs(game.hands, this.stages),
      ...standingIn(this),
      ...(sessionLength && { sessionCurve: sessionCurveOf(sessionLength, this.#judgedSums()) }),
    };
  }

  #judgedSums(): SessionSums[] {
    return this.stages.map(({ plan, totals }, at) => {
      const judged = plan.points.at(0) ?? plan.players[0];
      const { weight } = this.tables[at];
      return { sums: totals.sums[judged.key] ?? {}, scale: dealScale(plan, judged), weight };
    });
  }
}

/** A point with a name that says, away from its sweep, which bot it is. */
export function asLeader({ key, name, bot }: Subject): Pick<Subject, 'key' | 'bot'> {
  return {
    key,
    bot: name === bot.name ? bot : { ...bot, name: fittingName(`${bot.name} with ${name}`) },
  };
}
