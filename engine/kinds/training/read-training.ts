import { GAME_KEYS } from '../../config/experiment-keys.ts';
import { readReferencedBot } from '../../config/read/read-bot.ts';
import { readSizeLists, type SizeFields } from '../../config/read/read-sizes.ts';
import { baseNameOf, type Reading } from '../../config/read/reading.ts';
import { Fields } from '../../config/toml/fields.ts';
import type { Findings } from '../../config/toml/findings.ts';
import type { Keys } from '../../config/toml/keys.ts';
import type { TomlTable } from '../../config/toml/toml-tree.ts';
import {
  MENU_KEYS,
  STREET_KEYS,
  TRAIN_KEYS,
  TRAINING_FILE_KEYS,
} from '../../config/training-keys.ts';
import { usualGame } from '../../config/usual-game.ts';
import {
  type BoardStreet,
  type SizeMenu,
  TRAINING_LIMITS,
  USUAL_PLAN,
} from '../../training/plan.ts';
import { DATA_PARAMETER, TRAINED_TYPE, type Training } from './experiment.ts';

const neighbours = { 'under [train]': TRAIN_KEYS };
const FILE_SECTION = { keys: TRAINING_FILE_KEYS, title: 'a training', neighbours };
const TRAIN_SECTION = {
  keys: TRAIN_KEYS,
  title: '[train]',
  neighbours: { 'at the top of the file': TRAINING_FILE_KEYS },
};

type TrainFields = Fields<typeof TRAIN_KEYS>;
type Plan = Training['plan'];

/** Undefined if it is at fault. */
export function readTraining(root: TomlTable, reading: Reading): Training | undefined {
  const { findings } = reading;
  const errorsBefore = findings.errorCount;
  const file = new Fields(root, FILE_SECTION, findings);
  const table = file.get('train');
  if (table === undefined) return undefined;
  const train = new Fields(table, TRAIN_SECTION, findings);
  const number = (key: 'seats' | 'iterations' | 'lanes' | 'seed' | 'hands'): number =>
    train.get(key) ?? NaN;
  const plan: Plan = {
    seats: number('seats'),
    stacksBb: readDepths(train, findings),
    ...readStreets(train, findings),
    canLimp: train.get('limp') === true,
    iterations: number('iterations'),
    lanes: number('lanes'),
  };
  const opponent = readReferencedBot(train.located('opponent'), reading);
  const params = usualParams(table, reading);
  if (opponent === undefined || findings.errorCount > errorsBefore) return undefined;
  const game = usualGame(plan.seats, {
    stacks: Array<number>(plan.seats).fill(plan.stacksBb[0] * GAME_KEYS.big_blind.default),
    hands: number('hands'),
    seed: number('seed'),
  });
  const name = file.get('name') ?? baseNameOf(root.at.file);
  return { kind: 'training', name, game, plan, opponent, params };
}

function readDepths(train: TrainFields, findings: Findings): Plan['stacksBb'] {
  const depths = train.get('stack_bb')?.map(({ value }) => value) ?? USUAL_PLAN.stacksBb;
  const most = TRAINING_LIMITS.stacks;
  if (depths.length === 0 || depths.length > most) {
    findings.error(
      train.at('stack_bb'),
      `"stack_bb" takes 1 to ${most} depths, not ${depths.length}`,
    );
  }
  return depths;
}

/** A street's table goes before [train], whose sizes are only for two players after the flop. */
function readStreets(train: TrainFields, findings: Findings): Pick<Plan, 'sizes' | 'buckets'> {
  const fieldsOf = <Declared extends Keys>(
    name: keyof Plan['sizes'],
    keys: Declared,
  ): Fields<Declared> | undefined => {
    const table = train.get(name);
    return table && new Fields(table, { keys, title: `[train.${name}]`, neighbours }, findings);
  };
  const listsIn = (fields?: SizeFields<keyof SizeMenu>): Partial<SizeMenu> =>
    fields ? readSizeLists(fields, MENU_KEYS, TRAINING_LIMITS, findings) : {};
  const general = listsIn(train);
  const onStreet = (street: BoardStreet): { menu: SizeMenu; buckets: number } => {
    const own = fieldsOf(street, STREET_KEYS);
    return {
      menu: over(listsIn(own), over(general, USUAL_PLAN.sizes[street])),
      buckets: own?.get('buckets') ?? train.get('buckets') ?? NaN,
    };
  };
  const [flop, turn, river] = [onStreet('flop'), onStreet('turn'), onStreet('river')];
  const preflop = listsIn(fieldsOf('preflop', MENU_KEYS));
  const multiway = listsIn(fieldsOf('multiway', MENU_KEYS));
  const isHeadsUp = train.get('seats') === 2;
  if (isHeadsUp && train.has('multiway')) {
    findings.warn(train.at('multiway'), '[train.multiway] has no effect with 2 seats');
  }
  return {
    sizes: {
      preflop: over(preflop, USUAL_PLAN.sizes.preflop),
      flop: flop.menu,
      turn: turn.menu,
      river: river.menu,
      multiway: over(isHeadsUp ? {} : multiway, USUAL_PLAN.sizes.multiway),
    },
    buckets: { flop: flop.buckets, turn: turn.buckets, river: river.buckets },
  };
}

const over = (own: Partial<SizeMenu>, others: SizeMenu): SizeMenu => ({
  bets: own.bets ?? others.bets,
  raises: own.raises ?? others.raises,
});

function usualParams({ at }: TomlTable, { strategies, findings }: Reading): Training['params'] {
  const declared = strategies.find(({ type }) => type === TRAINED_TYPE)?.parameters;
  if (declared === undefined) {
    findings.error(
      at,
      `training needs the strategy type "${TRAINED_TYPE}", which this build lacks`,
    );
  }
  return Object.fromEntries(
    Object.entries(declared ?? {})
      .filter(([name]) => name !== DATA_PARAMETER)
      .map(([name, parameter]) => [name, parameter.default]),
  );
}
