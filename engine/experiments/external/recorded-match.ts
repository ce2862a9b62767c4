import type { MatchSpec } from '../../config/experiment.ts';
import { formatAction, parseAction } from '../../formats/acpc/betting.ts';
import { DealNode } from '../../play/deal-node.ts';
import type { Deal } from '../../play/deal.ts';
import { winningsWithoutCardLuck } from '../../play/luck/expected-winnings.ts';
import { type DecisionWatcher, type PlayedHand, playHand } from '../../play/play-hand.ts';
import { BotError } from '../../problems/bot-error.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Action } from '../../table/action.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import { type Plan, planOf, type Subject } from '../plan/plan.ts';
import { cashSetupOf, dealsOf } from '../trials/cash-player.ts';
import { type Parting, PartingFinder } from '../trials/parting-finder.ts';
import { Roster } from '../trials/roster.ts';
import type { Outcome, SeatedHand, Trial, TrialSource } from '../trials/trial.ts';
import { firstDecisions, firstDifference } from './partings.ts';
import {
  CIRCLE,
  EXTERNAL_RULE,
  parseRecordedHand,
  type RecordedAction,
  type Recording,
} from './recording.ts';
import { distinctStandIns } from './sittings.ts';

/**
 * Turns the recording of hands with external bots into trials, to tally or to explain. Our own bots
 * decide again, which gives their reasons, and the others repeat what they did.
 */
export class RecordedMatch implements TrialSource {
  readonly plan: Plan;
  readonly #roster: Roster;
  readonly #setup: HandSetup;
  readonly #dealOf: (hand: number) => Deal;
  readonly #standIns: readonly Subject[];
  readonly #recording: Recording;

  constructor(experiment: MatchSpec, registry: StrategyRegistry, recording: Recording) {
    this.plan = planOf(experiment);
    this.#roster = new Roster(this.plan, registry);
    this.#dealOf = dealsOf(this.plan);
    this.#setup = cashSetupOf(this.plan.game);
    this.#standIns = distinctStandIns(this.plan);
    this.#recording = recording;
  }

  play(index: number): Trial {
    const { points, standIns, reference } = this.plan;
    const seated = this.#roster.seatedAt(index);
    const deal = this.#dealOf(index);
    // In a round robin the reference is asked what it would have done, if it can be asked.
    const isRoundRobin = points.length > 0 && standIns.length === 0;
    const canAsk = isRoundRobin && !points.some(({ bot }) => externalOf(bot));
    const finder = canAsk ? new PartingFinder(this.plan, seated, this.#roster.botOf) : undefined;
    const watcher = finder?.watcherOf(deal, [...seated.keys()]);
    const original = this.#replay(index, deal, undefined, watcher);

    const partings: Map<Subject, Parting> =
      finder?.partings ?? firstDecisions(original, seated, isRoundRobin ? points : [], reference);
    const variants = new Map<Subject, Outcome>();
    for (const point of this.#standIns) {
      const played = this.#replay(index, deal, point);
      variants.set(point, this.#outcomeOf(played));
      const parting = firstDifference(original, played, (at) => seated[at] === reference);
      if (parting) partings.set(point, parting);
    }
    return { index, seated, ...this.#outcomeOf(original), partings, variants };
  }

  watch(
    index: number,
    _hand: number,
    standIn: Subject | undefined,
    watcher: DecisionWatcher,
  ): Pick<Trial, 'seated' | 'hands'> {
    const played = this.#replay(index, this.#dealOf(index), standIn, watcher);
    return { seated: this.#roster.seatedAt(index, standIn), hands: handsOf(played) };
  }

  #replay(index: number, deal: Deal, standIn?: Subject, watcher?: DecisionWatcher): PlayedHand {
    const { firstHand, hands } = this.#recording;
    const script = parseRecordedHand(
      (hands[standIn?.key ?? CIRCLE] ?? hands[CIRCLE])[index - firstHand],
    );
    const bots = this.#roster
      .seatedAt(index, standIn)
      .map((one) => (externalOf(one.bot) ? repeater(script) : this.#roster.botOf(one)));
    try {
      return playHand(this.#setup, deal, bots, (context, policy, choice, bot) => {
        const { table } = context;
        if (formatAction(choice.action, table) !== script[table.actions.length].text) {
          const fault = 'decided differently when asked again; a strategy must keep no state';
          throw new BotError(`bot "${bot.name}" ${fault}`);
        }
        watcher?.(context, policy, choice, bot);
      });
    } catch (error) {
      throw this.#roster.located(error, index);
    }
  }

  /** Of the corrections for luck, only that of the cards needs nobody's policy. */
  #outcomeOf(played: PlayedHand): Outcome {
    const { table, deal, choices, winnings } = played;
    const actions = choices.map(({ action }) => action);
    const credited = this.plan.game.luckCorrection
      ? winningsWithoutCardLuck(new DealNode(new Hand(table.setup), deal.memos), deal, actions)
      : winnings;
    return { hands: handsOf(played), winnings, credited };
  }
}

const handsOf = (played: PlayedHand): SeatedHand[] => [
  { played, seats: [...played.winnings.keys()] },
];

function repeater(script: readonly RecordedAction[]): StrategyBot {
  return new StrategyBot(EXTERNAL_RULE, {
    isApplicable: () => true,
    policy({ table }) {
      const { text, mark } = script[table.actions.length];
      const [action, rule] = [parseAction(text, table) as Action, mark ?? EXTERNAL_RULE];
      return [
        {
          action,
          probability: 1,
          rule,
          ...((mark === 'illegal_action' || mark === 'rule_difference') && { clamped: true }),
        },
      ];
    },
  });
}
