import { type HandSetup, MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import { HandFault, type Player, type Post, type Transcript } from './transcript.ts';

export interface Seating {
  /** By position, as are the other lists. */
  readonly players: readonly Player[];
  readonly setup: HandSetup;
  /** The chips that each is stated to have posted, live and dead. */
  readonly posted: readonly number[];
  readonly aboveCap?: readonly number[];
}

type ToChips = (amount: number) => number;

/** Turns seats and posts into positions and forced bets. */
export function seatPlayers(transcript: Transcript, chips: ToChips): Seating {
  const { posts, cap } = transcript;
  const clockwise = fromTheButton(transcript);
  const { small, big } = findBlinds(clockwise, posts);
  // Heads-up the big blind is first after the flop, even where the button is on an empty seat.
  const players =
    clockwise.length === 2 && big?.player === clockwise[1] ? clockwise.toReversed() : clockwise;
  const stacks = players.map(({ stack }) => chips(Math.min(stack, cap ?? stack)));
  let bigBlind = chips(transcript.bigBlind);

  const [antes, dead, blinds] = [0, 0, 0].map(() => players.map(() => 0));
  let lastBlind = big ? players.indexOf(big.player) : players.length - 1;
  for (const post of posts) {
    const { kind, player, place } = post;
    const at = players.indexOf(player);
    const amount = chips(post.amount);
    if (kind === 'ante') antes[at] += amount;
    else if (kind === 'dead' || (kind === 'small' && post !== small)) dead[at] += amount;
    else blinds[at] += amount;
    if (kind === 'straddle' && blinds[at] > blinds[lastBlind]) lastBlind = at;
    if (antes[at] + dead[at] + blinds[at] > stacks[at]) {
      throw new HandFault(`${player.name} posts more than its stack of ${player.stack}`, place);
    }
  }
  const posted = players.map((_, at) => antes[at] + dead[at] + blinds[at]);
  if (big) {
    const at = players.indexOf(big.player);
    const isShort = posted[at] === stacks[at] && blinds[at] < bigBlind;
    if (isShort) blinds[at] = bigBlind;
    // GGPoker heads the last hand of a level with the blinds of the next.
    else if (transcript.details.tournament !== undefined) bigBlind = chips(big.amount);
    else if (chips(big.amount) !== bigBlind) {
      const stated = `the big blind is ${transcript.bigBlind}`;
      throw new HandFault(`${stated}, but ${big.player.name} posts ${big.amount}`, big.place);
    }
  } else if (small) {
    // The ante took all that the big blind had, and the others must still call it in full.
    lastBlind = (players.indexOf(small.player) + 1) % players.length;
    if (posted[lastBlind] < stacks[lastBlind])
      throw new HandFault('nobody posts the big blind', small.place);
    blinds[lastBlind] = bigBlind;
  }
  if (bigBlind <= 0) throw new HandFault('the big blind must be more than 0', 0);

  const fullAnte = Math.max(...antes);
  const isCommon = antes.every((ante, at) => ante === fullAnte || ante === stacks[at]);
  const setup: HandSetup = {
    stacks,
    antes: antes.map((ante, at) => (isCommon ? fullAnte : ante) + dead[at]),
    antesAreDead: !isCommon || dead.some((amount) => amount > 0),
    blinds,
    bigBlind,
    firstToAct: (lastBlind + 1) % players.length,
    ...(transcript.houseChips > 0 && { houseChips: chips(transcript.houseChips) }),
  };
  const aboveCap =
    cap === undefined ? undefined : players.map(({ stack }, at) => chips(stack) - stacks[at]);
  return { players, setup, posted, aboveCap };
}

function fromTheButton({ players, buttonSeat }: Transcript): Player[] {
  if (players.length < MIN_SEATS || players.length > MAX_SEATS) {
    const seats = `${MIN_SEATS} to ${MAX_SEATS} players`;
    throw new HandFault(`a hand has ${seats}, and this has ${players.length}`, 0);
  }
  const bySeat = players.toSorted((one, other) => one.seat - other.seat);
  bySeat.forEach(({ name, seat, stack, place }, at) => {
    if (stack <= 0) throw new HandFault(`${name} plays without chips`, place);
    if (bySeat[at - 1]?.seat === seat) throw new HandFault(`seat ${seat} is taken twice`, place);
    if (bySeat.findIndex((other) => other.name === name) < at) {
      throw new HandFault(`${name} is seated twice`, place);
    }
  });
  const first = Math.max(
    0,
    bySeat.findIndex(({ seat }) => seat > buttonSeat),
  );
  return [...bySeat.slice(first), ...bySeat.slice(0, first)];
}

/** Sites word a missed blind as they do the real one, so the seats tell which is which. */
function findBlinds(
  players: readonly Player[],
  posts: readonly Post[],
): { small?: Post; big?: Post } {
  const inOrder = (wanted: Post['kind']): Post[] =>
    posts
      .filter(({ kind }) => kind === wanted)
      .sort((one, other) => players.indexOf(one.player) - players.indexOf(other.player));
  const [smalls, bigs] = [inOrder('small'), inOrder('big')];
  for (const small of smalls) {
    const next = players[(players.indexOf(small.player) + 1) % players.length];
    const big = bigs.find(({ player }) => player === next);
    // Beyond the first seats, a small blind before a big one is two players coming back.
    if (big && (big === bigs[0] || small.player === players[0])) return { small, big };
  }
  return bigs.length > 0 ? { big: bigs[0] } : { small: smalls[0] };
}
