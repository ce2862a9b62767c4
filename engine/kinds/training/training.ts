import { stringify } from 'smol-toml';
import { asPlayer, type MatchSpec } from '../../config/experiment.ts';
import { BotFiles } from '../../config/write/write-config.ts';
import type { Kind } from '../kind.ts';
import type { Training, TrainingResults } from './experiment.ts';
import { TrainingCourse } from './training-course.ts';

export const TRAINING: Kind<Training, MatchSpec, TrainingResults> = {
  course: (training) => new TrainingCourse(training),
  players: ({ opponent }) => [asPlayer(opponent)],
  configFiles({ name, game, plan, opponent }) {
    const { sizes, buckets } = plan;
    const bots = new BotFiles();
    const train = {
      seats: plan.seats,
      stack_bb: plan.stacksBb,
      limp: plan.canLimp,
      iterations: plan.iterations,
      lanes: plan.lanes,
      seed: game.seed,
      opponent: bots.fileOf(opponent),
      hands: game.hands,
      preflop: sizes.preflop,
      flop: { ...sizes.flop, buckets: buckets.flop },
      turn: { ...sizes.turn, buckets: buckets.turn },
      river: { ...sizes.river, buckets: buckets.river },
      multiway: plan.seats > 2 ? sizes.multiway : undefined,
    };
    return [{ path: 'training.toml', text: stringify({ name, train }) }, ...bots.files];
  },
  whyFixedLength:
    "a training's rounds follow from its iterations, so it cannot be extended; start another with more",
  foundBot: (course: TrainingCourse) => course.trainedBot,
};
