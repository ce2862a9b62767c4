import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderReport } from '../../../engine/kinds/render-report.ts';
import { REPORT_FORMATS } from '../../../engine/reports/report.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { TINY_TRAINING } from '../../../test-support/training.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadExperiment } from '../load-config.ts';
import { reportInputOf } from '../runs/export-report.ts';
import { Run } from '../runs/run.ts';
import { serveTasks } from '../workers/serve-tasks.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import { readCheckpoint } from './checkpoint.ts';

/** In this thread, but with the copies and the turns that a real worker would get. */
const pool = new WorkerPool(
  ({ onMessage }) => {
    const serve = serveTasks((reply) => onMessage(structuredClone(reply)));
    return { send: (message) => setImmediate(serve, structuredClone(message)), kill() {} };
  },
  { size: 1 },
);

const change = (file, edit) => writeFileSync(file, edit(readFileSync(file, 'latin1')), 'latin1');

test('whatever is lost after a stop within a round, it ends in the same file', async () => {
  const home = scratchFolder({ 'tiny.toml': TINY_TRAINING });
  const { experiment } = loadExperiment(join(home, 'tiny.toml'), bundledRegistry());
  const finish = async (run) => {
    const notices = [];
    await run.play(pool, { onNotice: (text) => notices.push(text) });
    const data = readFileSync(join(run.folder, 'found-bot.cfr'), 'base64');
    return { data, results: run.results(), startsAgain: notices.length > 0 };
  };
  const reportsOf = (run) => REPORT_FORMATS.map((one) => renderReport(reportInputOf(run), one));
  const stopped = Run.create(join(home, 'stopped'), experiment);
  expect(reportsOf(stopped).join()).toContain('has not been measured yet');
  const stopper = new AbortController();
  // Round 121 runs from 5,276 to 5,364.
  const onProgress = ({ hands }) => hands > 5300 && stopper.abort();
  await stopped.play(pool, { signal: stopper.signal, onProgress });
  expect((await readCheckpoint(stopped.folder, stopped.manifest.id)).lane).toBeGreaterThan(0);
  expect(await readCheckpoint(stopped.folder, 'another run')).toBeUndefined();
  expect(new Run(stopped.folder).progress).toEqual(stopped.progress);

  const afterDamage = (name, damage) => {
    const folder = join(home, name);
    cpSync(stopped.folder, folder, { recursive: true });
    damage(join(folder, 'batches.jsonl'), join(folder, 'checkpoint.bin'));
    return finish(new Run(folder));
  };
  const tear = (log) => change(log, (text) => text.replace('train.32', 'train.3'));
  // With nothing to go on from, this is also the training that is never stopped.
  const whole = await afterDamage('both', (log, checkpoint) => {
    tear(log);
    change(checkpoint, (text) => `${text.slice(0, -99)}four${text.slice(-95)}`);
  });
  expect(whole.startsAgain).toBe(true);
  expect(await afterDamage('line', tear)).toEqual({ ...whole, startsAgain: false });
  expect(await afterDamage('log', (log) => rmSync(log))).toEqual({ ...whole, startsAgain: false });
}, 120_000);
