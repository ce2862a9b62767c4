import { formatCards } from '../../cards/card.ts';
import type { Batch } from '../../experiments/tally/batch.ts';
import type { NotableHands } from '../../experiments/tally/notable-hands.ts';
import type { Sums } from '../../experiments/tally/sums.ts';
import { requireAmong } from '../../experiments/trials/explain-hand.ts';
import type { StagePlayer } from '../../experiments/trials/stage-player.ts';
import { NodeCache } from '../../grid/node-cache.ts';
import { requestAt } from '../../grid/protocol/request-from-record.ts';
import { spotOfBot } from '../../grid/solved/bot-spot.ts';
import { MOST_BOT_SIZES } from '../../grid/solved/wishes.ts';
import { stepsOf } from '../../grid/steps.ts';
import { Hasher } from '../../math/digest.ts';
import { RandomStream } from '../../math/random.ts';
import { sum } from '../../math/sum.ts';
import { dealCards } from '../../play/deal.ts';
import { type DecisionWatcher, type PlayedHand, playHand, recordOf } from '../../play/play-hand.ts';
import { STREAM } from '../../play/streams.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import { SolverGame } from '../../solver/game.ts';
import { suggestedGoal, suggestedSizes } from '../../solver/sizes.ts';
import { solving, walkedHere } from '../../solver/solver.ts';
import { Trunk } from '../../solver/trunk.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import type { Choice, Policy } from '../../strategy/policy.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { setUpHand } from '../../table/hand-setup.ts';
import type { Hand } from '../../table/hand.ts';
import { listOfRule } from './audit-stage.ts';
import { type Audit, AUDITED, RULE_PREFIX, SOLVER_LOSS } from './experiment.ts';
import { streetOfSpot } from './settings.ts';
import { AS_THE_BOT, AS_THE_SOLVER, streetLosses } from './street-losses.ts';

/** A larger tree gets fewer of the bot's sizes. */
const MOST_BYTES = 300e6;

interface Drawn {
  readonly start: Hand;
  /** Counts from 1. */
  readonly hand: number;
  /** Turns the chips lost in this spot into an estimate of the bb/100 lost in all of its street's. */
  readonly scale: number;
}

export function auditPlayerOf(
  audit: Audit,
  registry: StrategyRegistry,
  onAsked?: () => void,
): StagePlayer {
  const { game, spots } = audit;
  const bot = buildBot(audit.bot, registry, onAsked);
  const [setup, seats] = [setUpHand(game.stacks, game), game.stacks.length];
  const bots = game.stacks.map(() => bot);
  const play = (hand: number, watch?: DecisionWatcher): PlayedHand =>
    playHand(setup, dealCards(game.seed, hand - 1, seats), bots, watch);

  /** With a chance in proportion to its pot, since losses are too. */
  function draw(spot: number): Drawn | undefined {
    const [street, hands] = [streetOfSpot(spot), game.hands / spots];
    const random = new RandomStream(game.seed, STREAM.audit, spot);
    let [pots, chosen]: [number, Omit<Drawn, 'scale'>?] = [0];
    for (let hand = spot * hands + 1; hand <= (spot + 1) * hands; hand++) {
      const start = stepsOf(play(hand).table).find(
        ({ before }) =>
          before.phase === 'betting' && before.street === street && before.activePlayers === 2,
      )?.before;
      if (!start) continue;
      pots += start.pot;
      if (random.nextFraction() * pots < start.pot) chosen = { start, hand };
    }
    return (
      chosen && {
        ...chosen,
        scale: (100 * pots) / (chosen.start.pot * hands * seats * game.bigBlind),
      }
    );
  }

  return {
    play: ({ firstDeal: spot }, { onTrial } = {}) => ({
      batch: batchOf(spot, draw(spot), bot, onTrial),
      phh: '',
    }),
    explain({ hand }) {
      requireAmong('hand', hand, game.hands, 'this run');
      const decisions: { policy: Policy; choice: Choice }[] = [];
      const played = play(hand, (_, policy, choice) => decisions.push({ policy, choice }));
      const record = recordOf(
        played,
        bots.map(({ name }, at) => `${name} ${at + 1}`),
      );
      return { record, subjects: bots.map(() => AUDITED), decisions };
    },
  };
}

function batchOf(
  spot: number,
  drawn: Drawn | undefined,
  bot: StrategyBot,
  onWork?: () => void,
): Batch {
  const [sums, notable]: [Sums, NotableHands] = [{}, {}];
  const hasher = new Hasher();
  hasher.add(spot);
  if (drawn) {
    const cache = new NodeCache();
    const { trunk, botSizes } = solved(drawn.start, bot, cache, onWork);
    const root = cache.nodeAt(drawn.start, bot).offshoot();
    for (const [rule, { chips, worst }] of streetLosses(trunk, root, AS_THE_BOT)) {
      if (chips === 0) continue;
      sums[RULE_PREFIX + rule] = [chips * drawn.scale];
      hasher.add(Math.round(1000 * chips));
      const request = requestAt(worst.hand, worst.hand.actions.length);
      const decision = { request, holding: formatCards(HOLDINGS[worst.combo]), botSizes };
      notable[listOfRule(streetOfSpot(spot), rule)] = [
        { hand: drawn.hand, position: worst.hand.actor, chips, decision },
      ];
    }
    const own = [...streetLosses(trunk, root, AS_THE_SOLVER).values()];
    sums[SOLVER_LOSS] = [drawn.scale * sum(own.map(({ chips }) => chips))];
  }
  return { firstDeal: spot, deals: 1, digest: hasher.digest, sums: { [AUDITED]: sums }, notable };
}

function solved(
  start: Hand,
  bot: StrategyBot,
  cache: NodeCache,
  onWork?: () => void,
): { trunk: Trunk; botSizes: number } {
  const sizes = suggestedSizes(start.board.length);
  for (let botSizes = MOST_BOT_SIZES; ; botSizes--) {
    const game = new SolverGame(spotOfBot(start, bot, { sizes, botSizes }, cache).spot);
    if (game.bytes > MOST_BYTES && botSizes > 0) continue;
    const trunk = new Trunk(game);
    walkedHere(trunk, solving(trunk, suggestedGoal(start.board.length), onWork));
    return { trunk, botSizes };
  }
}
