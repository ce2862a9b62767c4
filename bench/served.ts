import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Simulation } from '../engine/config/experiment.ts';
import { exploitOf } from '../engine/kinds/exploit/experiment.ts';
import { DEFAULT_SETTINGS } from '../engine/kinds/exploit/settings.ts';
import type { Experiment } from '../engine/kinds/kinds.ts';
import type { BotSpec } from '../engine/strategy/bot-spec.ts';
import { registry, tableOf } from '../scripts/bundled-games.ts';
import { loadBot } from '../src/host/load-config.ts';
import { Run } from '../src/host/runs/run.ts';
import { heardIn } from '../test-support/external-bots.ts';
import { servedBot } from '../test-support/served-bots.ts';
import { withBundled } from './bundle.ts';
import { answerOf, type Section } from './measure.ts';
import type { TimedRun } from './programs/timed-run.ts';
import type { Row } from './report.ts';

const HANDS = 30_000;
const EXPLOITED_HANDS = 1000;

function againstGen1(bot: BotSpec, seats: number): Simulation {
  const table = tableOf(['cash_gen1'], { hands: HANDS }, [seats]);
  const players = [
    { name: bot.name, bot, count: 1 },
    { ...table.players[0], count: seats - 1 },
  ];
  return { ...table, players };
}

function measure(entry: string): Row[] {
  const folder = dirname(entry);
  writeFileSync(join(folder, 'bot.toml'), servedBot('timed'));
  const bot = loadBot('bot.toml', folder, registry);
  const play = (name: string, experiment: Experiment): TimedRun => {
    const run = Run.create(join(folder, name), experiment);
    return answerOf([process.execPath, entry, run.folder, '1']) as TimedRun;
  };

  const speeds = [2, 6].flatMap((seats): Row[] => {
    const { seconds, cpuSeconds } = play(`seats-${seats}`, againstGen1(bot, seats));
    const ofProgram = Number(readFileSync(join(folder, 'cpu-seconds'), 'utf8'));
    const target = { most: 0.001 };
    return [
      { name: `a hand at ${seats} seats, by the clock`, cost: seconds / HANDS, target },
      {
        name: `a hand at ${seats} seats, CPU time`,
        cost: (cpuSeconds + ofProgram) / HANDS,
        target,
      },
    ];
  });

  mkdirSync(join(folder, 'heard'));
  play('exploit', exploitOf(bot, { ...DEFAULT_SETTINGS, hands: EXPLOITED_HANDS }, []));
  const messages = [...heardIn(folder).values()].flat();
  const nodes = messages.map((message) => {
    const [{ board, actions }] = JSON.parse(message).spots;
    return JSON.stringify([board, actions]);
  });
  const versus = { name: 'the public nodes', cost: new Set(nodes).size };
  return [
    ...speeds,
    { name: 'exploit', cost: messages.length, unit: 'messages', versus, target: { growth: 1.1 } },
  ];
}

export const servedSection: Section = {
  name: 'served',
  measure: () =>
    withBundled(
      [
        'bench/programs/on-threads.ts',
        'src/host/workers/thread-worker.ts',
        'src/host/served/bridge-thread.ts',
      ],
      measure,
    ),
};
