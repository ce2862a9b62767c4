import { rankOf, suitOf, type Holding } from '../../../../engine/cards/card.ts';
import type { Draws } from '../../../../engine/cards/draws.ts';
import { HAND_LABELS } from '../../../../engine/cards/hand-label.ts';
import { HOLDINGS } from '../../../../engine/ranges/combos.ts';
import { capitalised } from './action-looks.ts';
import { totalReach, type Row, type Sheet } from './sheet.ts';

export interface Group {
  readonly id: string;
  readonly name: string;
  readonly rows: readonly Row[];
}

export interface Section {
  readonly title: string;
  readonly groups: readonly Group[];
}

const TEN = 8;
const ACE = 12;

const DRAWS: Readonly<Record<string, (draws: Draws) => boolean>> = {
  'Flush and straight draw': ({ flushDraw, straightRanks }) => flushDraw && straightRanks > 0,
  'Flush draw': ({ flushDraw }) => flushDraw,
  'Open-ended or double gutshot': ({ straightRanks }) => straightRanks > 1,
  Gutshot: ({ straightRanks }) => straightRanks === 1,
  'Two overcards': ({ overcards }) => overcards === 2,
};

/** `High card, flush draw` */
export function describeHand({ madeHand, draws }: Row): string | undefined {
  const draw = Object.keys(DRAWS).find((name) => draws && DRAWS[name](draws));
  return madeHand && capitalised(madeHand) + (draw ? `, ${draw.toLowerCase()}` : '');
}

const isSuited = ([high, low]: Holding): boolean => suitOf(high) === suitOf(low);
const gapOf = ([high, low]: Holding): number => rankOf(high) - rankOf(low);

const STARTING_HANDS: Readonly<Record<string, (hole: Holding) => boolean>> = {
  Pairs: (hole) => gapOf(hole) === 0,
  Broadways: (hole) => gapOf(hole) > 0 && rankOf(hole[1]) >= TEN,
  'Suited aces': (hole) => isSuited(hole) && rankOf(hole[0]) === ACE,
  'Suited connectors': (hole) => isSuited(hole) && gapOf(hole) === 1,
  Suited: isSuited,
  Offsuit: (hole) => gapOf(hole) > 0 && !isSuited(hole),
};

/** The ways to filter a sheet. Only groups that some combo reaches are listed. */
export function sectionsOf({ rows, actions, board }: Sheet): Section[] {
  function section<Key>(
    title: string,
    named: readonly (readonly [name: string, key: Key])[],
    isIn: (row: Row, key: Key) => boolean | undefined,
  ): Section {
    const groups = named.map(([name, key]) => ({
      id: `${title}: ${name}`,
      name,
      rows: rows.filter((row) => isIn(row, key)),
    }));
    return { title, groups: groups.filter((group) => totalReach(group.rows) > 0) };
  }
  const rules = new Set(rows.flatMap(({ policy = [] }) => policy.map(({ rule }) => rule)));
  const startingHands = board.length === 0 ? Object.entries(STARTING_HANDS) : [];

  return [
    section(
      'Change',
      [
        ['Flipped', false],
        ['Other size', true],
      ],
      ({ flip }, isSize) => flip?.isSizeOnly === isSize,
    ),
    section('Starting hand', startingHands, ({ combo }, test) => test(HOLDINGS[combo])),
    section(
      'Made hand',
      HAND_LABELS.map((kind) => [capitalised(kind), kind]),
      ({ madeHand }, kind) => madeHand === kind,
    ),
    section('Draw', Object.entries(DRAWS), ({ draws }, test) => draws && test(draws)),
    section(
      'Ever plays',
      actions.map(({ label }, index) => [label, index]),
      ({ mix }, index) => mix[index] > 0,
    ),
    section(
      'Ever uses the rule',
      [...rules].sort().map((rule) => [rule, rule]),
      ({ policy }, rule) => policy?.some((choice) => choice.rule === rule),
    ),
  ].filter(({ groups }) => groups.length > 0);
}

/** The rows in any chosen group of each section that has one. */
export function filtered(
  rows: readonly Row[],
  sections: readonly Section[],
  chosen: readonly string[],
): readonly Row[] {
  return sections.reduce((left, { groups }) => {
    const kept = new Set(groups.flatMap((group) => (chosen.includes(group.id) ? group.rows : [])));
    return kept.size === 0 ? left : left.filter((row) => kept.has(row));
  }, rows);
}
