import { asPlayer, type MatchSpec, type Panel } from '../../config/experiment.ts';
import { opponentsOfPanel } from '../../config/panel.ts';
import { fittingName } from '../../config/read/distinct-name.ts';
import { gameWithSessions, type SessionWish } from '../../config/sessions.ts';
import { BotFiles, formatBot } from '../../config/write/write-config.ts';
import { commonResultsOf, fixedCourse } from '../../experiments/course/course.ts';
import {
  GauntletRound,
  type GauntletFindings,
  type GauntletPlan,
} from '../../experiments/panel/gauntlet-round.ts';
import type { CommonResults } from '../../experiments/results/results.ts';
import { STREAM } from '../../play/streams.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { Kind } from '../kind.ts';

/** One bot, or a change against its baseline, plays at every table of a panel. */
export interface Gauntlet extends GauntletPlan {
  readonly kind: 'gauntlet';
  readonly name: string;
}

export interface GauntletResults extends CommonResults, GauntletFindings {
  readonly kind: 'gauntlet';
}

export const GAUNTLET: Kind<Gauntlet, MatchSpec, GauntletResults> = {
  course(gauntlet) {
    const round = new GauntletRound(gauntlet, 'table', [STREAM.panelTables]);
    return fixedCourse(round.stages, gauntlet.game, () => ({
      kind: 'gauntlet',
      ...commonResultsOf(gauntlet, round.stages),
      ...round.findings(),
    }));
  },
  players: ({ bot, against, panel }) => [
    ...[bot, against ?? []].flat().map(asPlayer),
    ...opponentsOfPanel(panel),
  ],
  configFiles({ bot, against, panel }) {
    const opponents = new BotFiles();
    opponents.panelFileOf('panel', panel);
    const baseline = against ? [{ path: 'against.toml', text: formatBot(against) }] : [];
    return [{ path: 'bot.toml', text: formatBot(bot) }, ...baseline, ...opponents.files];
  },
};

/** At the panel's own length. Throws an InputError if one of its bots could not play there. */
export function gauntletOf(
  bot: BotSpec,
  against: BotSpec | undefined,
  panel: Panel,
  sessions: SessionWish = {},
): Gauntlet {
  const game = { ...panel.tables[0].game, hands: panel.hands };
  const baseline =
    against?.name === bot.name
      ? { ...against, name: `${fittingName(against.name)} (baseline)` }
      : against;
  const name = fittingName(`Gauntlet of ${bot.name}`);
  const gauntlet: Gauntlet = {
    kind: 'gauntlet',
    name,
    game,
    panel,
    bot,
    ...(baseline && { against: baseline }),
  };
  const players = GAUNTLET.players(gauntlet);
  const external = players.find((one) => externalOf(one.bot));
  if (external && game.tournament)
    throw new InputError(`"${external.name}" is an external bot, so it cannot play tournaments`);
  const bots = players.map((one) => one.bot);
  return { ...gauntlet, game: gameWithSessions(game, bots, sessions) };
}
