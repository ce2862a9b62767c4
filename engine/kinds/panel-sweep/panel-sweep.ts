import { asPlayer, type MatchSpec } from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { opponentsOfPanel } from '../../config/panel.ts';
import type { Reading } from '../../config/read/reading.ts';
import { gameOverPanel, readPoints, type SweepFile } from '../../config/read/sweep-file.ts';
import { experimentFiles, overPanelTables, pointKeys } from '../../config/write/write-config.ts';
import type { Kind } from '../kind.ts';
import type { PanelSweep, PanelSweepResults } from './experiment.ts';
import { PanelSweepCourse } from './panel-sweep-course.ts';

export const PANEL_SWEEP: Kind<PanelSweep, MatchSpec, PanelSweepResults> = {
  course: (sweep) => new PanelSweepCourse(sweep),
  players: ({ bot, challengers, panel, gauntlet }) => [
    asPlayer(bot),
    ...challengers,
    ...opponentsOfPanel(panel),
    ...opponentsOfPanel(gauntlet),
  ],
  configFiles: (sweep) =>
    experimentFiles('sweep.toml', sweep, (fileOf, panelFileOf) => ({
      ...overPanelTables(sweep.game),
      sweep: {
        bot: fileOf(sweep.bot),
        panel: panelFileOf('panel', sweep.panel),
        gauntlet: sweep.gauntlet && panelFileOf('gauntlet', sweep.gauntlet),
        confirm: sweep.confirm,
        ...pointKeys(sweep, fileOf),
      },
    })),
};

/** A sweep's file that has `panel`. Undefined if that, the bot or any parameter is at fault. */
export function readPanelSweep(opened: SweepFile, reading: Reading): PanelSweep | undefined {
  const { sweep, name, bot, panel, gauntlet } = opened;
  const { challengers, parameters, points = 0 } = readPoints(opened, reading);
  if (bot === undefined || parameters === undefined || panel === undefined) return undefined;
  if (points * panel.tables.length > LIMITS.panelCells) {
    const message = `${points} points at ${panel.tables.length} tables are above the limit of ${LIMITS.panelCells} in all`;
    reading.findings.error(sweep.at('parameters'), message);
  }
  const game = gameOverPanel(opened, panel, panel.hands, reading.findings);
  const confirm = sweep.get('confirm') === true;
  return {
    kind: 'panel_sweep',
    name,
    game,
    bot,
    parameters,
    challengers,
    panel,
    confirm,
    ...(gauntlet && { gauntlet }),
  };
}
