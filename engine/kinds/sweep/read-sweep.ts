import { SWEEP_KEYS } from '../../config/experiment-keys.ts';
import type { Sweep } from '../../config/experiment.ts';
import { gameOf } from '../../config/read/read-game.ts';
import { seatAgainstBaseline, seatRoundRobin } from '../../config/read/read-lineup.ts';
import { readStopRule } from '../../config/read/read-stop-rule.ts';
import type { Reading } from '../../config/read/reading.ts';
import { readPoints, type SweepFile } from '../../config/read/sweep-file.ts';

export function readSweep(opened: SweepFile, reading: Reading): Sweep | undefined {
  const { findings } = reading;
  const { file, game: gameFields, sweep, bot, name, gauntlet } = opened;
  const { challengers, parameters, points } = readPoints(opened, reading);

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
  return {
    kind: 'sweep',
    name,
    game,
    stop,
    mode,
    confirm,
    bot,
    parameters,
    challengers,
    lineup,
    ...(gauntlet && { gauntlet }),
  };
}
