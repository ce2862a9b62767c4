import { join } from 'node:path';
import {
  asPlayer,
  type Game,
  type Panel,
  type PanelTable,
  type Simulation,
  type Sweep,
} from '../engine/config/experiment.ts';
import { usualGame } from '../engine/config/usual-game.ts';
import type { Experiment, Results } from '../engine/kinds/kinds.ts';
import { playCourse, playingWith } from '../engine/kinds/play-course.ts';
import { reportOf } from '../engine/kinds/reports.ts';
import type { Search } from '../engine/kinds/search/experiment.ts';
import type { BotSpec } from '../engine/strategy/bot-spec.ts';
import { toyBot, toyRegistry } from './strategies.ts';

export const gameOf = (seats: number, changes: Partial<Game> = {}): Game =>
  usualGame(seats, { hands: 1200, ...changes });

export function simulationOf(bots: BotSpec[], game: Partial<Game> = {}): Simulation {
  const players = bots.map((bot) => ({ name: bot.name, bot, count: 1 }));
  return { kind: 'simulation', name: 'Test', game: gameOf(bots.length, game), players };
}

/** Sweeps one parameter of the toy strategy, against two opponents unless told otherwise. */
export function toySweep(name: string, values: number[], changes: Partial<Sweep> = {}): Sweep {
  const bot = toyBot({ bluff: 0.1 });
  const own = bot.strategies[0];
  const rival = { name: 'Rival', bot: toyBot({ call_above: 0.3, bluff: 0.2 }, 'Rival') };
  return {
    kind: 'sweep',
    name: 'Test',
    game: gameOf(3),
    mode: 'vs_baseline',
    confirm: false,
    bot,
    challengers: [],
    parameters: [{ path: `toy.${name}`, values, ownValue: 'params' in own ? own.params[name] : 0 }],
    lineup: ['tuned', rival, rival],
    ...changes,
  };
}

export function courseOf<Given extends Experiment>(experiment: Given, registry = toyRegistry()) {
  return playCourse(experiment, playingWith(registry));
}

export function resultsOf<Given extends Experiment>(experiment: Given, registry = toyRegistry()) {
  return courseOf(experiment, registry).results();
}

/** Searches the toy strategy's named parameters from a bot that calls far too much. */
export function toySearch(names: string[], game: Partial<Game> = {}): Search {
  const own: Record<string, number> = {
    call_above: 0.1,
    raise_above: 0.8,
    bluff: 0.1,
    unused: 0.3,
  };
  const sweep = toySweep('unused', [], { bot: toyBot(own), parameters: [], game: gameOf(3, game) });
  const bounds = { from: 0, to: 1, isWhole: false };
  const parameters = names.map((name) => ({ path: `toy.${name}`, ...bounds, ownValue: own[name] }));
  const tables = [{ stacks: sweep.game.stacks, lineup: sweep.lineup }];
  const { name, bot } = sweep;
  return { kind: 'search', name, game: sweep.game, bot, method: 'spsa', parameters, tables };
}

/** What the run's report would say of these results. */
export const verdictOf = (results: Results): string =>
  reportOf({ kind: 'search' in results ? 'search' : results.kind } as Experiment).verdict(results);

/** The bundled bots as they were first released. */
export const RELEASED_BOTS = join(import.meta.dirname, '../src/host/fixtures/released-bots');

/** Two toy tables: a tight one that counts double, and heads-up against a caller. */
export function toyPanel(hands = 600): Panel {
  const [tight, loose] = [
    toyBot({ call_above: 2, raise_above: 2 }, 'Tight'),
    toyBot({ call_above: 0, raise_above: 2 }, 'Loose'),
  ].map(asPlayer);
  const tables: PanelTable[] = [
    {
      name: 'Tight',
      weight: 2,
      game: usualGame(3, { stacks: [2000, 2000, 2000] }),
      lineup: ['tuned', tight, tight],
    },
    {
      name: 'Loose',
      weight: 1,
      game: usualGame(2, { rakePercent: 5, rakeCap: 300 }),
      lineup: ['tuned', loose],
    },
  ];
  return { name: 'Toys', hands, tables };
}
