import { type Card, parseCards } from '../../cards/card.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { parseRange } from '../../ranges/notation.ts';
import { lineTo } from '../../solver/plain-spot.ts';
import { SOLVER_SIZES, USUAL_SIZES } from '../../solver/sizes.ts';
import {
  both,
  byStreet,
  type NamedSpot,
  type Size,
  type SizesByStreet,
} from '../../solver/spot.ts';
import { SIZE_KEYS, SOLVE_KEYS, SPOT_FILE_KEYS } from '../spot-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings } from '../toml/findings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { readSizeLists, type SizeFields } from './read-sizes.ts';
import { baseNameOf } from './reading.ts';

const FILE_SECTION = {
  keys: SPOT_FILE_KEYS,
  title: 'a spot',
  neighbours: { 'under [solve]': SOLVE_KEYS },
};
const SOLVE_SECTION = {
  keys: SOLVE_KEYS,
  title: '[solve]',
  neighbours: { 'at the top of the file': SPOT_FILE_KEYS },
};
const SIDES = ['oop', 'ip'] as const;

type SolveFields = Fields<typeof SOLVE_KEYS>;
type SizeLists = Partial<Record<keyof typeof SIZE_KEYS, Size[]>>;

/** Undefined if it is at fault. */
export function readSpot(root: TomlTable, findings: Findings): NamedSpot | undefined {
  const errorsBefore = findings.errorCount;
  const file = new Fields(root, FILE_SECTION, findings);
  const table = file.get('solve');
  if (table === undefined) return undefined;
  const solve = new Fields(table, SOLVE_SECTION, findings);
  const board = readBoard(solve, findings);
  const sizes = readSizes(solve, findings);
  const number = (key: 'pot' | 'stack' | 'big_blind' | 'rake_percent' | 'rake_cap'): number =>
    solve.get(key) ?? NaN;
  const [pot, stack, bigBlind] = [number('pot'), number('stack'), number('big_blind')];
  if (pot < 2 * bigBlind) {
    findings.error(solve.at('pot'), `"pot" must be at least two big blinds, so ${2 * bigBlind}`);
  }
  const ranges = both((player) => {
    const text = solve.get(SIDES[player]);
    const range = text === undefined ? undefined : parseRange(text).removeCards(board);
    if (range?.isEmpty()) {
      findings.error(
        solve.at(SIDES[player]),
        `"${SIDES[player]}" has no hand that the board leaves`,
      );
    }
    return [...(range?.weights ?? [])];
  });
  if (findings.errorCount > errorsBefore) return undefined;
  const percent = number('rake_percent');
  const rake = percent > 0 ? { percent, cap: number('rake_cap') } : undefined;
  return {
    name: file.get('name') ?? baseNameOf(root.at.file),
    spot: { line: lineTo({ board, pot, stack, bigBlind, rake }), ranges, sizes },
    goal: {
      target: solve.get('target') ?? NaN,
      mostIterations: solve.get('max_iterations') ?? NaN,
    },
  };
}

function readBoard(solve: SolveFields, findings: Findings): Card[] {
  const text = solve.get('board');
  if (text === undefined) return [];
  try {
    const board = parseCards(text);
    if (board.length >= 3 && board.length <= 5) return board;
    findings.error(solve.at('board'), `"board" must have 3 to 5 cards, not ${board.length}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.error(solve.at('board'), `"board": ${error.message}`);
  }
  return [];
}

/** A street's table goes before [solve], and within each a player's key before the plain one. */
function readSizes(solve: SolveFields, findings: Findings): SizesByStreet {
  const listsIn = (fields: SizeFields<keyof SizeLists>): SizeLists =>
    readSizeLists(fields, SIZE_KEYS, SOLVER_SIZES, findings);
  const general = listsIn(solve);
  return byStreet((street) => {
    const table = solve.get(street);
    const neighbours = { 'under [solve]': SOLVE_KEYS };
    const section = { keys: SIZE_KEYS, title: `[solve.${street}]`, neighbours };
    const own = table ? listsIn(new Fields(table, section, findings)) : {};
    return both((player) => {
      const listOf = (kind: 'bets' | 'raises'): readonly Size[] => {
        const key = `${SIDES[player]}_${kind}` as const;
        return own[key] ?? own[kind] ?? general[key] ?? general[kind] ?? USUAL_SIZES[kind];
      };
      return { bets: listOf('bets'), raises: listOf('raises') };
    });
  });
}
