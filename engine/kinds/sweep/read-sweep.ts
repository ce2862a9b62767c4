import { SWEEP_KEYS } from '../../config/experiment-keys.ts';
import type { Sweep } from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { readChallengers } from '../../config/read/read-challengers.ts';
import { gameOf } from '../../config/read/read-game.ts';
import { seatAgainstBaseline, seatRoundRobin } from '../../config/read/read-lineup.ts';
import { readStopRule } from '../../config/read/read-stop-rule.ts';
import { readSweptParameters } from '../../config/read/read-swept-parameters.ts';
import type { Reading } from '../../config/read/reading.ts';
import { openSweepFile } from '../../config/read/sweep-file.ts';
import type { TomlTable } from '../../config/toml/toml-tree.ts';

export function readSweep(root: TomlTable, reading: Reading): Sweep | undefined {
  const opened = openSweepFile(root, reading);
  if (opened === undefined) return undefined;
  const { findings } = reading;
  const { file, game: gameFields, sweep, bot, name } = opened;
  const challengers = readChallengers(sweep, reading);
  if (!sweep.has('parameters') && !sweep.has('challengers')) {
    findings.error(
      sweep.at(),
      '[sweep] needs "parameters", or "challengers" to compare whole bots',
    );
  }
  const parameters = sweep.has('challengers')
    ? []
    : readSweptParameters(sweep.get('parameters') ?? [], bot, reading);
  const points = parameters?.reduce((product, { values }) => product * values.length, 1);
  if (points !== undefined && points > LIMITS.sweepPoints) {
    const message = `the grid has ${points} points, above the limit of ${LIMITS.sweepPoints}`;
    findings.error(sweep.at('parameters'), message);
  }

  const mode = sweep.get('mode') ?? SWEEP_KEYS.mode.default;
  const { seats, lineup } =
    mode === 'round_robin'
      ? seatRoundRobin(sweep, gameFields, challengers.length > 0 ? undefined : points, reading)
      : seatAgainstBaseline(sweep, gameFields, bot, reading);
  const game = gameOf(gameFields, seats, findings);
  if (mode === 'round_robin' && seats > 2 && gameFields.fields.get('shuffle_seats') === false) {
    const message =
      'without shuffled seats each point keeps its neighbours, which biases the deltas';
    findings.warn(gameFields.fields.at('shuffle_seats'), message);
  }
  const stop = readStopRule(file.get('stop'), findings);
  const confirm = sweep.get('confirm') === true;
  if (bot === undefined || parameters === undefined) return undefined;
  return { kind: 'sweep', name, game, stop, mode, confirm, bot, parameters, challengers, lineup };
}
