import type { Results } from '../../engine/experiments/results/results.ts';
import { reproducibilityNoteOf, stopNoteOf } from '../../engine/reports/method.ts';
import { formatCount } from '../../engine/reports/numbers.ts';
import { searchTables } from '../../engine/reports/search.ts';
import {
  placesTable,
  playersTable,
  pointsTable,
  styleTable,
  type Table,
} from '../../engine/reports/tables.ts';
import { unitsOf } from '../../engine/reports/units.ts';
import { verdictOf } from '../../engine/reports/verdict.ts';
import { foundBotFileOf } from '../host/runs/run-folder.ts';
import { formatTable, print } from './output.ts';

export function printResults(results: Results, folder: string): void {
  const { name, hands, seed, signature, players } = results;
  const search = results.kind === 'sweep' ? results.search : undefined;
  const units = unitsOf(results);
  const places = results.countedIn ? [placesTable(players)] : [];
  const tables: Table[] = search
    ? searchTables(search, units)
    : results.kind === 'sweep'
      ? [
          pointsTable(results),
          ...(players.length > 0 ? [playersTable(players, unitsOf(results))] : []),
        ]
      : [playersTable(players, units), ...places, styleTable(players)];
  const each = results.kind === 'sweep' && !search ? ' for each point' : '';
  const paragraphs = [
    `${name}: ${formatCount(hands)} ${units.trials}${each}, seed ${seed}`,
    ...tables.map(({ header, rows, textColumns }) => formatTable([header, ...rows], textColumns)),
    ...(results.kind === 'sweep' ? eventNotes(results) : []),
    ...results.warnings,
    stopNoteOf(results),
    reproducibilityNoteOf(results),
    verdictOf(results),
    search?.confirmation && `The found bot is ${foundBotFileOf(folder)}`,
    `Signature ${signature}, saved in ${folder}`,
  ];
  print(paragraphs.filter(Boolean).join('\n\n'));
}

/** A sweep's table has no room for these counts, and they usually point to a fault in the bot. */
function eventNotes({ points }: Extract<Results, { kind: 'sweep' }>): string[] {
  const clamped = Math.max(...points.map((point) => point.clamped));
  const undecided = Math.max(...points.map((point) => point.undecided));
  if (clamped === 0 && undecided === 0) return [];
  return [
    `At any one point, up to ${formatCount(clamped)} actions were made legal and ` +
      `${formatCount(undecided)} decisions had no applicable strategy.`,
  ];
}
