import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { planOf } from '../../../engine/experiments/plan/plan.ts';
import { missingRanges } from '../../../engine/experiments/tally/batch.ts';
import { playthroughOf } from '../../../engine/kinds/kinds.ts';
import { emptyStageOf } from '../../../engine/kinds/stage-players.ts';
import { projectRoot } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadExperiment } from '../load-config.ts';
import { TASKS } from '../tasks/tasks.ts';
import { ownIdentity, whyRefused } from './identity.ts';
import { jobReader } from './job.ts';
import { readReply, resultOf } from './reply.ts';

const registry = bundledRegistry();
const me = ownIdentity([]);
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

function jobFor(file) {
  const { experiment } = playthroughOf(
    loadExperiment(join(projectRoot, file), registry).experiment,
  ).current;
  const [range] = missingRanges(planOf(experiment), []);
  return overTheWire({ submitter: me, experiment, range, withPhh: false });
}

const play = (job) => TASKS.playBatch(job, { registry, stillWorking() {} });
const resultFor = ({ range, experiment }, outcome) =>
  resultOf(
    readReply(JSON.stringify({ job: '1', worker: 'w', ...outcome })),
    range,
    emptyStageOf(experiment),
  );

const files = [
  'configs/simulations',
  'configs/sweeps',
  'src/host/fixtures/format-1/experiments',
].flatMap((folder) => readdirSync(join(projectRoot, folder)).map((name) => `${folder}/${name}`));

it.each(files.filter((file) => !file.includes('external')))(
  'the job and the result of %s arrive whole',
  (file) => {
    const job = jobFor(file);
    const { request } = jobReader(me, registry)(job);
    expect({ ...request, submitter: me }).toEqual(job);
    const short = { ...request, range: { firstDeal: 0, deals: 1 } };
    const result = play(short);
    expect(resultFor(short, { result })).toEqual(overTheWire(result));
  },
);

describe('a worker refuses a job', () => {
  const sound = jobFor('configs/sweeps/example.toml');
  const nest = (bot) => ({
    ...bot,
    strategies: [{ ...bot.strategies[0], type: 'modular', ...bot }],
  });

  it.each([
    ['"range" is missing', (job) => delete job.range],
    ['"range.deals" is missing or invalid', (job) => (job.range.deals = 0.5)],
    ['are not a batch of this run', (job) => job.range.deals++],
    ['are not a batch of this run', (job) => (job.range.firstDeal = 1e9)],
    ['the run needs Holdem Lab 99.0.0', (job) => (job.submitter.engine.version = '99.0.0')],
    [
      'needs the plug-in a.js',
      (job) => job.submitter.plugins.push({ name: 'a.js', checksum: '1' }),
    ],
    ['"kind" is missing', (job) => (job.experiment.kind = 'script')],
    ['"game.stacks"', ({ experiment }) => (experiment.game.stacks = Array(11).fill(100))],
    ['some seats have no player', ({ experiment }) => experiment.lineup.pop()],
    [
      '"parameters"',
      ({ experiment: { parameters } }) => parameters.push(...Array(5).fill(parameters[0])),
    ],
    ['must be a number from 0 to 1', ({ experiment }) => experiment.parameters[0].values.push(7)],
    [
      'unknown strategy type "shell"',
      ({ experiment }) => (experiment.bot.strategies[0].type = 'shell'),
    ],
    [
      '"bot.strategies',
      ({ experiment }) => (experiment.bot = Array(9).fill(0).reduce(nest, experiment.bot)),
    ],
    ['larger than 16 MB', ({ experiment }) => (experiment.name = 'x'.repeat(2 ** 24))],
  ])('with "%s" (%#)', (message, spoil) => {
    const read = jobReader(me, registry);
    read(sound);
    const job = structuredClone(sound);
    spoil(job);
    expect(() => read(job)).toThrow(message);
  });

  it.each(['external', 'served'])('that would have it run a command: %s', (example) => {
    const job = jobFor(`examples/${example}/sweep.toml`);
    expect(() => jobReader(me, registry)(job)).toThrow('a worker never runs commands');
  });

  it("whose plug-in has the name of the worker's, but another checksum", () => {
    const having = (checksum) => ownIdentity([{ file: '/bots/mine.js', checksum, types: [] }]);
    expect(whyRefused(having('1'), having('2'))).toBe(
      "the worker's plug-in mine.js differs from the run's",
    );
    expect(whyRefused(having('1'), me)).toBeUndefined();
  });
});

describe('a submitter refuses a result', () => {
  const job = { ...jobFor('configs/sweeps/example.toml'), range: { firstDeal: 5, deals: 2 } };
  const sound = play(job);

  it.each([
    ['other deals', (batch) => batch.firstDeal++],
    ['other deals', (batch) => batch.deals--],
    ['other players', (batch) => delete batch.sums['point.0']],
    ['other players', (batch) => (batch.sums['point.99'] = {})],
    ['"batch.digest"', (batch) => (batch.digest = 'abc')],
    ['"batch.sums.point.0.won.0"', (batch) => (batch.sums['point.0'].won[0] = NaN)],
    ['"batch.notable.constructor"', (batch) => (batch.notable.constructor = [])],
  ])('with %s (%#)', (message, spoil) => {
    const result = structuredClone(sound);
    spoil(result.batch);
    expect(() => resultFor(job, { result })).toThrow(/^worker w sent a result that cannot be used/);
    expect(() => resultFor(job, { result })).toThrow(message);
  });

  it('that is not JSON, and prints no control characters of a failure', () => {
    expect(() => readReply('{"job":')).toThrow('a reply on the queue cannot be read');
    expect(() => resultFor(job, { failure: 'a\u001B[2Jb' })).toThrow('a [2Jb (on worker w)');
  });
});
