import {
  type Game,
  type Player,
  type Simulation,
  type Sweep,
  TUNED,
} from '../engine/config/experiment.ts';
import { findSetting, listSettings } from '../engine/config/settings.ts';
import { usualGame } from '../engine/config/usual-game.ts';
import type { Experiment, PlaythroughOf } from '../engine/kinds/kinds.ts';
import { playCourse, playingWith } from '../engine/kinds/play-course.ts';
import { sum } from '../engine/math/sum.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { loadBot } from '../src/host/load-config.ts';

const SEATS = 6;

export const registry = bundledRegistry();

/** The table of the headline figures: two seats for each generation. */
export const GENERATIONS = ['cash_gen3', 'cash_gen2_v4', 'cash_gen1'];

export const playerOf = (name: string): Player => ({ name, bot: loadBot(name, '.', registry) });

/** The bots share the seats equally, unless `counts` says how many each has. */
export function tableOf(
  names: readonly string[],
  game: Partial<Game> = {},
  counts = names.map(() => SEATS / names.length),
): Simulation {
  const players = names.map((name, index) => ({ ...playerOf(name), count: counts[index] }));
  return {
    kind: 'simulation',
    name: names.join(', '),
    game: usualGame(sum(counts), game),
    players,
  };
}

/** Plays the whole of it in this thread. */
export const play = <Given extends Experiment>(experiment: Given): PlaythroughOf<Given> =>
  playCourse(experiment, playingWith(registry));

/** Sweeps one Gen 3 seat at the table of generations, at multiples of the bot's own value. */
export function gen3Sweep(path: string, factors: readonly number[], game: Partial<Game>): Sweep {
  const [gen3, ...others] = GENERATIONS.map(playerOf);
  const ownValue = Number(findSetting(listSettings(gen3.bot, registry.describe()), path)?.value);
  return {
    kind: 'sweep',
    name: path,
    game: usualGame(SEATS, game),
    mode: 'vs_baseline',
    confirm: false,
    bot: gen3.bot,
    parameters: [{ path, ownValue, values: factors.map((factor) => factor * ownValue) }],
    challengers: [],
    lineup: [TUNED, gen3, ...others, ...others],
  };
}
