import { formatCards } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import { parseRange } from '../../ranges/notation.ts';
import type { Policy } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { TableView } from '../../table/table-view.ts';
import { actionsOf } from '../decisions/decide.ts';
import { NodeCache } from '../node-cache.ts';
import { parseRequest } from '../protocol/request.ts';
import { chanceOf, type Expectation } from './expectation.ts';
import type { SpotCheck, SpotOutcome, SpotTest } from './spot-test.ts';

/** So that 0.1 + 0.2 is at most 30%. */
const ROUNDING = 1e-9;

interface Asked {
  readonly holding: string;
  readonly weight: number;
  readonly policy: Policy;
}

type Finding = Pick<SpotCheck, 'actual' | 'probability'>;

export function runSpotTest(bot: StrategyBot, spot: SpotTest): SpotOutcome {
  const { hand } = parseRequest(spot.request);
  const range = parseRange(spot.hand).removeCards(hand.board);
  const combos = range.combos();
  const policies = new NodeCache().nodeAt(hand, bot).policiesOf(Uint16Array.from(combos));
  const asked = combos.map((combo, at) => ({
    holding: formatCards(HOLDINGS[combo]),
    weight: range.weights[combo],
    policy: policies[at],
  }));
  const checks = spot.expectations.map(({ at, ...expectation }): SpotCheck => {
    const found = (spot.onAverage ? averageOf : worstOf)(asked, expectation, hand);
    const ok = holds(found.probability, expectation);
    return {
      file: at.file ?? '',
      line: at.span?.line ?? 1,
      ok,
      expected: expectation.text,
      ...found,
    };
  });
  return { name: spot.name, ok: checks.every(({ ok }) => ok), checks };
}

/** Above zero by as much as it lies outside. */
const excessOf = (chance: number, { least, most }: Expectation): number =>
  Math.max(least > 0 ? least - chance : -1, most < 1 ? chance - most : -1);

const holds = (chance: number, expectation: Expectation): boolean =>
  excessOf(chance, expectation) <= ROUNDING;

function averageOf(asked: readonly Asked[], expectation: Expectation, table: TableView): Finding {
  const weighted = asked.map(({ weight, policy }) => weight * chanceOf(expectation, policy, table));
  const probability = sum(weighted) / sum(asked.map(({ weight }) => weight));
  return { probability, actual: `${said(expectation, probability)} on average` };
}

function worstOf(asked: readonly Asked[], expectation: Expectation, table: TableView): Finding {
  const chances = asked.map(({ policy }) => chanceOf(expectation, policy, table));
  const excesses = chances.map((chance) => excessOf(chance, expectation));
  const at = excesses.lastIndexOf(Math.max(...excesses));
  const mix = actionsOf(asked[at].policy, table).map(
    ({ actionName, probability, rule }) => `${actionName} ${percentOf(probability)} by ${rule}`,
  );
  const failing = chances.filter((chance) => !holds(chance, expectation)).length;
  const others =
    asked.length > 1 && failing > 0 ? `; ${failing} of ${asked.length} holdings fail` : '';
  return {
    probability: chances[at],
    actual: `${said(expectation, chances[at])} with ${asked[at].holding} (${mix.join(', ')})${others}`,
  };
}

/** With the digits that it takes for a miss not to read as a hit. */
function said(expectation: Expectation, chance: number): string {
  const { verb, size } = expectation;
  const isHidden = holds(Number(chance.toFixed(3)), expectation) !== holds(chance, expectation);
  const sized = size === undefined ? verb : `${verb} to ${size}`;
  return `${sized} ${percentOf(chance, isHidden ? 7 : 1)}`;
}

const percentOf = (chance: number, decimals = 1): string =>
  `${Number((100 * chance).toFixed(decimals))}%`;
