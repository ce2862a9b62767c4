import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { TABLE_GAME_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { SEARCH_TABLES } from '../seats/seating.ts';
import { Changeover } from './changeover.ts';

export const PANEL: KeyPath = ['sweep', 'panel'];

/** What describes the sweep's one table, or cannot go with several. */
const OF_ONE_TABLE: readonly KeyPath[] = [
  ...['baseline', 'fillers', 'seats'].map((key) => ['sweep', key]),
  ...TABLE_GAME_KEYS.map((key) => ['game', key]),
  ['tournament'],
  ['stop'],
  SEARCH_TABLES,
];

/** Without a panel, the sweep goes back to its own table as that was. */
export function changePanel(file: Changeover, panel: string | undefined): void {
  const hadPanel = file.written.has(PANEL);
  file.edit([[PANEL, panel]]);
  if (hadPanel === (panel !== undefined)) return;
  for (const path of OF_ONE_TABLE) {
    const label = `one table ${path.join('.')}`;
    if (hadPanel) file.bringBack(path, label);
    else file.setAside(path, label);
  }
}
