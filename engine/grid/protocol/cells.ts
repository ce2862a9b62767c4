import { formatCards } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { CLASS_COMBOS, CLASS_NAMES, COMBO_COUNT, HOLDINGS } from '../../ranges/combos.ts';
import { wordingOf } from './action-wording.ts';
import { blendEvs, type Ev, evOf, type EvTally, gapOf } from '../evs/ev-tally.ts';
import { graded } from './grades.ts';
import type { Menu } from '../menu.ts';
import { blendStrategies, emptyCell, sharesOf } from './overall.ts';
import type { ComboReading } from '../reading.ts';
import type { GridQuery } from './request.ts';
import type { GridAction, GridCell, GridCombo, Valued } from './response.ts';
import { committedBy } from './table-state.ts';

const EV_DECIMALS = 9;
const COMBO_NAMES = HOLDINGS.map(formatCards);

/** The 169 cells. A combo without a reading is left out of its cell. */
export function buildCells(
  { hand, weightType, showLabels }: GridQuery,
  menu: Menu,
  readings: readonly ComboReading[],
  tally: EvTally | undefined,
): GridCell[] {
  const { bigBlind } = hand.setup;
  const offers = menu.offers.map(({ slot, action }) => ({ slot, ...wordingOf(hand, action) }));
  const evOffset = showLabels ? committedBy(hand, hand.actor) / bigBlind : 0;

  const actionsOf = (
    strategy: readonly number[],
    evFor: (raw: number) => Ev | undefined,
  ): GridAction[] =>
    offers.map(({ slot, actionName, rawAction }) => {
      const { ev, evStdErr } = valued(evFor(rawAction), evOffset);
      return { actionName, probability: strategy[slot], ev, evStdErr };
    });

  const comboOf = ({ combo, reach }: ComboReading, strategy: readonly number[]): GridCombo => {
    const evFor = (rawAction: number): Ev | undefined => tally && evOf(tally, combo, rawAction);
    const actions = actionsOf(strategy, evFor);
    const withRawEv = (action: GridAction, index: number): GridAction => ({
      ...action,
      ev_raw: valued(evFor(offers[index].rawAction), 0).ev,
    });
    const errorOfGap = (one: number, other: number): number =>
      (tally && gapOf(tally, combo, offers[one].rawAction, offers[other].rawAction))?.stdErr ??
      Infinity;
    return {
      combo: COMBO_NAMES[combo],
      reach,
      actions: showLabels
        ? graded(actions.map(withRawEv), hand.pot / bigBlind, errorOfGap)
        : actions,
    };
  };

  const byCombo = new Array<ComboReading | undefined>(COMBO_COUNT);
  for (const reading of readings) byCombo[reading.combo] = reading;
  return CLASS_NAMES.map((handName, cell) => {
    const members = CLASS_COMBOS[cell]
      .map((combo) => byCombo[combo])
      .filter((one) => one !== undefined)
      .reverse();
    if (members.length === 0) return emptyCell(handName);
    const weights = members.map(({ reach }) => (weightType === 'reach' ? reach : 1));
    const strategies = members.map(({ policy }) => menu.strategyOf(policy));
    const strategy = blendStrategies(strategies, sharesOf(weights));
    const evFor = (rawAction?: number): Ev | undefined =>
      tally &&
      meanEv(
        members.map(({ combo }) => evOf(tally, combo, rawAction)),
        weights,
      );
    return {
      handName,
      strategy,
      reach: sum(members.map(({ reach }) => reach)) / members.length,
      ...valued(evFor(), evOffset),
      actions: actionsOf(strategy, evFor),
      combos: members.map((member, index) => comboOf(member, strategies[index])),
    };
  });
}

function meanEv(evs: readonly (Ev | undefined)[], weights: readonly number[]): Ev | undefined {
  const known = evs.filter((ev) => ev !== undefined);
  if (known.length === 0) return undefined;
  return blendEvs(known, sharesOf(weights.filter((_, index) => evs[index] !== undefined)));
}

function valued(ev: Ev | undefined, offset: number): Valued {
  if (ev === undefined) return { ev: null, evStdErr: null };
  // The square root magnifies rounding error, so a sure result would show a trace of doubt.
  const isSure = ev.stdErr < 1e-6 * Math.abs(ev.mean);
  const evStdErr = isSure ? 0 : Number.isFinite(ev.stdErr) ? rounded(ev.stdErr) : null;
  return { ev: rounded(ev.mean + offset), evStdErr };
}

/** Adding zero turns −0 into 0. */
const rounded = (value: number): number => Number(value.toFixed(EV_DECIMALS)) + 0;
