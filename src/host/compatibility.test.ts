import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REPORT_FORMATS } from '../../engine/reports/report.ts';
import { scratchFolder } from '../../test-support/cli.ts';
import { SettingsFile } from '../main/shell/settings-file.ts';
import { bundledRegistry } from './bundled-registry.ts';
import { checkConfig, loadExperiment } from './load-config.ts';
import { exportReport } from './runs/export-report.ts';
import { RUN_FORMAT } from './runs/manifest.ts';
import { configFolderOf } from './runs/run-folder.ts';
import { Run } from './runs/run.ts';

// If this fails, mend the product and not the fixtures: users have files like these.

const registry = bundledRegistry();
const formats = Array.from({ length: RUN_FORMAT }, (_, index) => index + 1);

const asJson = (value, replacer?) => JSON.parse(JSON.stringify(value, replacer));

/** A later version may tune a strategy's defaults. */
const apartFromParams = (experiment) =>
  asJson(experiment, (key, value) => (key === 'params' ? undefined : value));

describe.each(formats)('format %i', (format) => {
  const fixtures = join(import.meta.dirname, 'fixtures', `format-${format}`);
  const names = readdirSync(join(fixtures, 'experiments')).map((name) => basename(name, '.toml'));

  describe.each(names)('%s', (name) => {
    const folder = join(fixtures, 'saved', name);
    const stored = () => JSON.parse(readFileSync(`${folder}.json`, 'utf8'));

    it('opens whole, with the figures that it had', () => {
      const run = new Run(folder);
      const { results, key, details } = stored();
      expect([run.damagedRecords, run.results().complete]).toEqual([0, true]);
      // A later version may know of more to warn about.
      expect(asJson(run.results())).toMatchObject({
        ...results,
        warnings: expect.arrayContaining(results.warnings),
      });
      if (key) expect(asJson(run.details(key))).toMatchObject(details);
    });

    it.each(REPORT_FORMATS)('exports as %s', (ending) => {
      const file = join(scratchFolder(), `report.${ending}`);
      exportReport(new Run(folder), file);
      const expected = ending === 'csv' ? /^.*,.*\r?\n.*\d/ : stored().results.signature;
      expect(readFileSync(file, 'utf8')).toMatch(expected);
    });

    it('has a config that still means the same', () => {
      const { experiment } = loadExperiment(
        join(fixtures, 'experiments', `${name}.toml`),
        registry,
      );
      const { manifest } = new Run(folder);
      expect(apartFromParams(experiment)).toMatchObject(apartFromParams(manifest.experiment));
    });

    it('has a copy of its config in which every key and value is still accepted', () => {
      const files = readdirSync(configFolderOf(folder), { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith('.toml'))
        .map((path) => checkConfig(join(configFolderOf(folder), path), registry));
      const errors = files.flatMap(({ diagnostics }) => diagnostics);
      expect(errors.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(files.length).toBeGreaterThan(0);
    });
  });

  it("keeps an external bot's hands", async () => {
    const recording = await new Run(join(fixtures, 'saved/external')).recordingOf({ hand: 14 });
    expect(recording.hands['point.0'][0]).toMatch(/^r200\[illegal_action\]r600/);
  });

  it("keeps the app's settings", () => {
    const text = readFileSync(join(fixtures, 'settings.json'), 'utf8');
    const file = join(scratchFolder({ 'settings.json': text }), 'settings.json');
    const { current } = new SettingsFile(file, expect.unreachable);
    expect(current).toMatchObject({ ...JSON.parse(text), version: expect.any(Number) });
  });
});

it('an audit of format 2, which has no config of its own, opens whole', () => {
  const folder = join(import.meta.dirname, 'fixtures', 'format-2', 'saved', 'audit');
  expect(asJson(new Run(folder).results())).toMatchObject(
    JSON.parse(readFileSync(`${folder}.json`, 'utf8')),
  );
});
