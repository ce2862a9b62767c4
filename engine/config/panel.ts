import { opponentsIn, type Game, type Panel, type PanelTable, type Player } from './experiment.ts';

/** The table's game, played in the way and at the length of the run's. */
export function gameAt({ game }: PanelTable, run: Game): Game {
  const { hands, seed, duplicate, shuffleSeats, luckCorrection, entropy, isExtended } = run;
  return {
    ...game,
    ...{ hands, seed, duplicate, shuffleSeats, luckCorrection },
    ...(run.luckMethod && !game.tournament && { luckMethod: run.luckMethod }),
    ...(run.sessionHands !== undefined && { sessionHands: run.sessionHands }),
    ...(entropy !== undefined && { entropy }),
    ...(isExtended && { isExtended }),
  };
}

export const opponentsOfPanel = (panel: Pick<Panel, 'tables'> | undefined): Player[] =>
  panel?.tables.flatMap(({ lineup }) => opponentsIn(lineup)) ?? [];

export const BUNDLED_PANELS: readonly string[] = ['standard', 'tournament'];

/** The bundled panel for this kind of game. */
export const usualPanelFor = ({ tournament }: Game): string =>
  tournament ? 'tournament' : 'standard';
