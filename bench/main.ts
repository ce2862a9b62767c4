// `npm run bench [NAME...]` runs the named sections, or all of them.
import { cpus } from 'node:os';
import { SetupError } from '../build/scripting.js';
import { EXIT } from '../src/cli/exit-codes.ts';
import { print, tell } from '../src/cli/output.ts';
import { decideSection } from './decide.ts';
import { equitySection } from './equity.ts';
import { evaluatorSection } from './evaluator.ts';
import { gridSection } from './grid.ts';
import { handListSection } from './hand-list.ts';
import { historiesSection } from './histories.ts';
import { liveSweepSection } from './live-sweep.ts';
import type { Section } from './measure.ts';
import { queueSection } from './queue.ts';
import { releaseSection } from './release/release.ts';
import { formatSection } from './report.ts';
import { servedSection } from './served.ts';
import { simulatorSection } from './simulator.ts';
import { solverSection } from './solver.ts';
import { commandSection, windowSection } from './start-up.ts';
import { tournamentSection } from './tournament.ts';
import { processesSection, threadsSection } from './workers.ts';

const SECTIONS: readonly Section[] = [
  evaluatorSection,
  equitySection,
  simulatorSection,
  gridSection,
  decideSection,
  solverSection,
  tournamentSection,
  historiesSection,
  threadsSection,
  processesSection,
  servedSection,
  queueSection,
  commandSection,
  windowSection,
  liveSweepSection,
  handListSection,
  releaseSection,
];

const known = SECTIONS.map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  tell(`There is no section "${unknown}". The sections are ${known.join(', ')}.`);
  process.exit(EXIT.invalidInput);
}

print(
  `${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, Node ${process.versions.node}`,
);
for (const section of SECTIONS.filter(({ name }) => wanted.includes(name))) {
  try {
    print(`\n${formatSection(section.name, await section.measure())}`);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    print(`\n${section.name}: skipped. ${error.message}`);
  }
}
