// The lines between a hand's seats and its summary.
import { type Card, formatCards, parseCards } from '../../../cards/card.ts';
import { quoted } from '../../../config/wording.ts';
import { InputError } from '../../../problems/diagnostic.ts';
import { addAmounts } from '../add-amounts.ts';
import { knownCards, type Player, type Post } from '../transcript.ts';
import { readAmount, withMoney } from './amount.ts';
import type { Draft } from './draft.ts';

interface Said {
  readonly draft: Draft;
  readonly player: Player;
  readonly place: number;
}

/** What may follow a player's name, and what it means. */
type Phrase = readonly [RegExp, (said: Said, parts: RegExpExecArray) => void];

const POSTS: Readonly<Record<string, Post['kind']>> = {
  'small blind': 'small',
  'big blind': 'big',
  'the ante': 'ante',
  ante: 'ante',
  'missed blind': 'dead',
};

const END = '( and is all-in| and has reached the \\S+ cap)?$';
const betting = (words: RegExp): RegExp => withMoney(new RegExp(words.source + END));

function see({ draft, player, place }: Said, cards: string | undefined): void {
  if (cards !== undefined) draft.sightings.push({ player, cards: knownCards(cards), place });
}

function post({ draft, player, place }: Said, kind: Post['kind'], amount: number): void {
  draft.posts.push({ kind, player, amount, place });
}

/** A player may straddle several times, and each line gives its total. */
function straddle(said: Said, total: number): void {
  const live = said.draft.posts.filter(
    ({ player, kind }) => player === said.player && kind !== 'ante' && kind !== 'dead',
  );
  const added = live.reduce((left, { amount }) => addAmounts(left, -amount), total);
  if (added <= 0)
    throw new InputError(
      `a straddle to ${total} adds nothing to what ${said.player.name} has posted`,
    );
  post(said, 'straddle', added);
}

function pay(
  { draft, player, place }: Said,
  kind: 'call' | 'raise',
  [, money, end]: string[],
): void {
  draft.moves.push({ kind, player, amount: readAmount(money), isAllIn: Boolean(end), place });
}

function cashOut({ player }: Said, amount: number): void {
  player.cashOut = addAmounts(player.cashOut, amount);
}

const PHRASES: readonly Phrase[] = [
  [
    /^: folds(?: \[(.+)\])?$/,
    (said, [, cards]) => {
      said.draft.moves.push({ kind: 'fold', player: said.player, amount: 0, place: said.place });
      see(said, cards);
    },
  ],
  [
    /^: checks$/,
    ({ draft, player, place }) => draft.moves.push({ kind: 'check', player, amount: 0, place }),
  ],
  [betting(/^: calls ¤/), (said, parts) => pay(said, 'call', parts)],
  [
    betting(/^: raises (?:¤ )?to ¤/),
    ({ draft, player, place }, [, by, to, end]) =>
      draft.moves.push({
        kind: 'raise',
        player,
        amount: readAmount(to),
        isTotal: true,
        by: by ? readAmount(by) : undefined,
        isAllIn: Boolean(end),
        place,
      }),
  ],
  [betting(/^: (?:bets|Bet & Muck) ¤/), (said, parts) => pay(said, 'raise', parts)],
  [
    betting(/^: posts (small blind|big blind|the ante|ante|missed blind) ¤/),
    (said, [, kind, money]) => post(said, POSTS[kind], readAmount(money)),
  ],
  [
    withMoney(/^ collected ¤ from (?:main |side )?pot(?:-\d+)?$/),
    ({ player }, [, money]) => (player.won = addAmounts(player.won, readAmount(money))),
  ],
  [/^: shows \[([^\]]*)\]/, (said, [, cards]) => see(said, cards)],
  [
    /^: (?:mucks hand|Bet & Muck folds)$/,
    ({ draft, player, place }) => draft.mucks.push({ player, place }),
  ],
  [betting(/^: (?:posts )?straddle ¤/), (said, [, money]) => straddle(said, readAmount(money))],
  [
    betting(/^: posts small & big blinds ¤/),
    (said, [, money]) => {
      const live = Math.min(said.draft.bigBlind, readAmount(money));
      post(said, 'extra', live);
      post(said, 'dead', addAmounts(readAmount(money), -live));
    },
  ],
  [
    withMoney(/^ cashed out the hand for ¤(?: |$)/),
    (said, [, money]) => {
      said.draft.cashedOut.add(said.player);
      cashOut(said, readAmount(money));
    },
  ],
  [withMoney(/^: Receives Cashout \(¤\)$/), (said, [, money]) => cashOut(said, readAmount(money))],
  [
    withMoney(/^: Pays Cashout Risk \(¤\)$/),
    (said, [, money]) => cashOut(said, -readAmount(money)),
  ],
];

const STREET =
  /^\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:FLOP|TURN|RIVER) \*\*\* (?:\[(.*)\] )?\[([^\]]*)\]$/;
const REFUND = withMoney(/^Uncalled bet \(¤\) returned to (.+)$/);
const HOUSE_CHIPS = withMoney(/^Cash Drop to Pot ?: total ¤$/);
const DEALT = /^Dealt to (.+?)(?: \[([^[\]]+)\])?$/;
const DEED = /^(.+): (?:folds|checks|calls|bets|raises|posts|shows)\b/;

export const RUNS = ['FIRST', 'SECOND', 'THIRD'];

/** GGPoker may repeat a flop in another order. */
export const areSameCards = (some: readonly Card[], others: readonly Card[]): boolean =>
  some.length === others.length && some.every((card) => others.includes(card));

/** Chat, comings and goings and the like are passed over. The pot must add up without them. */
export function readPlayLine(line: string, place: number, draft: Draft): void {
  let unknown: string | undefined;
  for (const player of draft.seated) {
    if (!line.startsWith(player.name)) continue;
    const words = line.slice(player.name.length);
    if (words.startsWith(' said, "')) return;
    for (const [pattern, record] of PHRASES) {
      const parts = pattern.exec(words);
      if (parts === null) continue;
      draft.dealtIn.add(player);
      record({ draft, player, place }, parts);
      return;
    }
    if (words.startsWith(': ')) unknown ??= words;
  }
  if (readDealerLine(line, place, draft) || line.includes(' said, "')) return;
  // An amount that is not understood could be money that changes hands outside the pot.
  if (unknown !== undefined && /\d/.test(unknown))
    throw new InputError(`${quoted(line)} is not understood`);
  const stranger = DEED.exec(line)?.[1];
  if (stranger !== undefined && unknown === undefined) throw noSeat(stranger);
}

const noSeat = (name: string): InputError =>
  new InputError(`${quoted(name)} has no seat in this hand`);

function readDealerLine(line: string, place: number, draft: Draft): boolean {
  const named = (wanted: string): Player | undefined =>
    draft.seated.find(({ name }) => name === wanted);
  if (line.startsWith('*** ') && !line.endsWith(']')) return true;
  const dealt = DEALT.exec(line);
  if (dealt) {
    // A name may itself end in brackets.
    if (named(line.slice('Dealt to '.length))) return true;
    const player = named(dealt[1].trimEnd());
    if (player === undefined) throw noSeat(dealt[1]);
    draft.dealtIn.add(player);
    if (dealt[2] !== undefined) draft.dealtFaceUp.push(player);
    see({ draft, player, place }, dealt[2]);
    return true;
  }
  const street = STREET.exec(line);
  if (street) {
    dealStreet(street, place, draft);
    return true;
  }
  const refund = REFUND.exec(line);
  if (refund) {
    const player = named(refund[2]);
    if (player === undefined) throw noSeat(refund[2]);
    draft.dealtIn.add(player);
    draft.refunds.push({ player, amount: readAmount(refund[1]), place });
    return true;
  }
  const houseChips = HOUSE_CHIPS.exec(line);
  if (houseChips) draft.houseChips = addAmounts(draft.houseChips, readAmount(houseChips[1]));
  return houseChips !== null;
}

function dealStreet([, runName, earlier = '', dealt]: string[], place: number, draft: Draft): void {
  const run = Math.max(0, RUNS.indexOf(runName));
  const before = parseCards(earlier.replace(/[[\]]/g, ' '));
  const board = (draft.boards[run] ??= draft.boards[0]?.slice(0, before.length) ?? []);
  if (earlier !== '' && !areSameCards(before, board)) {
    throw new InputError(
      `the board so far is ${formatCards(board) || 'empty'}, not ${formatCards(before)}`,
    );
  }
  const cards = parseCards(dealt);
  board.push(...cards);
  draft.moves.push({ kind: 'board', cards, place });
}
