import { usualPanelFor } from '../../../engine/config/panel.ts';
import type { SessionWish } from '../../../engine/config/sessions.ts';
import { asLeader } from '../../../engine/experiments/panel/gauntlet-round.ts';
import { auditOf } from '../../../engine/kinds/audit/audit.ts';
import { exploitOf } from '../../../engine/kinds/exploit/experiment.ts';
import { gauntletOf } from '../../../engine/kinds/gauntlet/gauntlet.ts';
import type { Experiment } from '../../../engine/kinds/kinds.ts';
import { leagueOf } from '../../../engine/kinds/league/league.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { withLength } from '../../host/runs/start-run.ts';
import type { Handlers } from '../../ipc/contract.ts';
import { evaluateMethods } from '../../ipc/features/evaluate.ts';
import { pointOf } from '../runs/run-findings.ts';
import { startWithConsent } from '../runs/start-with-consent.ts';
import type { Services } from '../services.ts';
import { botNamed, panelNamed } from '../workspace/bot-sources.ts';

export function evaluateHandlers(services: Services): Handlers<typeof evaluateMethods> {
  const start = (load: () => Experiment): Promise<string | null> =>
    startWithConsent(services, load);
  const botAt = (reference: string): BotSpec => botNamed(services, reference);
  const wishFor = (sessionHands?: number): SessionWish => ({
    sessionHands,
    strategies: services.registry.describe(),
  });
  return {
    'evaluate.gauntlet': ({ bot, against, panel, sessionHands, ...length }) =>
      start(() =>
        withLength(
          gauntletOf(
            botAt(bot),
            against === undefined ? undefined : botAt(against),
            panelNamed(services, panel),
            wishFor(sessionHands),
          ),
          length,
        ),
      ),

    async 'evaluate.point'({ path, point }) {
      const run = await services.runs.open(path);
      const { experiment } = run;
      if (!('parameters' in experiment))
        throw new InputError('Only a sweep or a search has points.');
      const { bot } = asLeader(pointOf(run, point));
      return start(() =>
        gauntletOf(
          bot,
          experiment.bot,
          panelNamed(services, usualPanelFor(experiment.game)),
          wishFor(experiment.game.sessionHands ?? 0),
        ),
      );
    },

    'evaluate.league': ({ bots, hands, seed, ...table }) =>
      start(() =>
        withLength(leagueOf(bots.map(botAt), table, services.registry.describe()), { hands, seed }),
      ),
    'evaluate.audit': ({ bot, ...settings }) => start(() => auditOf(botAt(bot), settings)),
    'evaluate.exploit': ({ bot, settings }) =>
      start(() => exploitOf(botAt(bot), settings, services.registry.describe())),
  };
}
