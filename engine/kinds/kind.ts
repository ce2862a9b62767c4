import type { Game, Player } from '../config/experiment.ts';
import type { ConfigFile } from '../config/write/write-config.ts';
import type { Course } from '../experiments/course/course.ts';
import type { CommonResults } from '../experiments/results/results.ts';
import type { BotSpec } from '../strategy/bot-spec.ts';

/** What every experiment has: plain data, valid and with every bot inlined. Runs store it. */
export interface CommonExperiment {
  readonly kind: string;
  readonly name: string;
  /** Its `hands` and `seed` are the run's. */
  readonly game: Game;
}

/** All that the host needs to know of a kind of run, to store, play and resume it. */
export interface Kind<Given extends CommonExperiment, Spec, Results extends CommonResults> {
  course(experiment: Given): Course<Spec, Results>;
  /** Everyone who plays, before any swept value is set. */
  players(experiment: Given): readonly Player[];
  /** Files that play it again, in which every setting is spelt out. */
  configFiles(experiment: Given): ConfigFile[];
  /** Present if it cannot be extended. */
  readonly whyFixedLength?: string;
  /** The bot that a complete run has arrived at, which is kept in its folder. */
  foundBot?(course: Course<Spec, Results>): BotSpec | undefined;
}

/** Within the run's folder. */
export const FOUND_BOT_FILE = 'found-bot.toml';
