// Adds what is missing from the current format's fixtures: a saved run for each experiment, and its
// figures beside it. With --replace it starts afresh, which is only right for a format that has
// never been released.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { MatchStage } from '../engine/experiments/course/match-stage.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { loadExperiment } from '../src/host/load-config.ts';
import { RUN_FORMAT } from '../src/host/runs/manifest.ts';
import { Run } from '../src/host/runs/run.ts';
import { serveTasks } from '../src/host/workers/serve-tasks.ts';
import { WorkerPool } from '../src/host/workers/worker-pool.ts';

const FIXTURES = join(import.meta.dirname, '../src/host/fixtures', `format-${RUN_FORMAT}`);
const SAVED = join(FIXTURES, 'saved');

const inThisThread = new WorkerPool(
  ({ onMessage }) => ({ send: serveTasks(onMessage), kill() {} }),
  { size: 1 },
);

async function play(file: string, folder: string): Promise<void> {
  const { experiment } = loadExperiment(file, bundledRegistry());
  await Run.create(folder, experiment).play(inThisThread, { allowCommands: true });
}

function figuresOf(run: Run): string {
  const stage = run.tableAt();
  if (!(stage instanceof MatchStage)) return `${JSON.stringify({ results: run.results() })}\n`;
  const { key } = stage.plan.points.at(-1) ?? stage.plan.players[0];
  return `${JSON.stringify({ results: run.results(), key, details: run.details(key) })}\n`;
}

if (process.argv.includes('--replace')) rmSync(SAVED, { recursive: true, force: true });

for (const name of readdirSync(join(FIXTURES, 'experiments'))) {
  const folder = join(SAVED, basename(name, '.toml'));
  if (!existsSync(folder)) await play(join(FIXTURES, 'experiments', name), folder);
  if (!existsSync(`${folder}.json`)) writeFileSync(`${folder}.json`, figuresOf(new Run(folder)));
}
