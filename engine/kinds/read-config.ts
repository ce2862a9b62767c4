import { configKindOf, type ConfigKind } from '../config/config-kind.ts';
import type { Panel } from '../config/experiment.ts';
import { refuseBeyondProtocol } from '../config/read/external-limits.ts';
import { whyTooManyPrograms } from '../config/read/served-limits.ts';
import { readBot, readReferencedBot } from '../config/read/read-bot.ts';
import { readPanel, readReferencedPanel } from '../config/read/read-panel.ts';
import { readSpot } from '../config/read/read-spot.ts';
import type { ConfigSources, Reading } from '../config/read/reading.ts';
import { openSweepFile } from '../config/read/sweep-file.ts';
import { learnerAmong } from '../config/sessions.ts';
import { Findings, type Located } from '../config/toml/findings.ts';
import { parseToml, type TomlTable } from '../config/toml/toml-tree.ts';
import { quoted } from '../config/wording.ts';
import { readSpotTests } from '../grid/spot-tests/read-spot-tests.ts';
import type { SpotTests } from '../grid/spot-tests/spot-test.ts';
import { InputError, type Diagnostic } from '../problems/diagnostic.ts';
import type { NamedSpot } from '../solver/spot.ts';
import type { BotSpec } from '../strategy/bot-spec.ts';
import { botsOf, externalBotsOf, type Experiment } from './kinds.ts';
import { readPanelSweep } from './panel-sweep/panel-sweep.ts';
import { readSearch } from './search/read-search.ts';
import { readSimulation } from './simulation/read-simulation.ts';
import { whyTooLarge } from './stored-size.ts';
import { readSweep } from './sweep/read-sweep.ts';
import { readTraining } from './training/read-training.ts';

/** With a training, the kinds of run that a file describes. The others are set up by their commands. */
export type FileExperiment = Experiment<'simulation' | 'sweep' | 'panel_sweep' | 'search'>;

export interface CheckedConfig {
  /** Undefined when the file cannot be read, or is of no known kind. */
  readonly kind: ConfigKind | undefined;
  readonly diagnostics: readonly Diagnostic[];
  /** Present exactly when no diagnostic is an error. */
  readonly resolved?:
    BotSpec | Panel | NamedSpot | SpotTests | FileExperiment | Experiment<'training'>;
}

/** Reads a config file of any kind, with all that it refers to. Bad input never throws. */
export function readConfig(file: string, sources: ConfigSources): CheckedConfig {
  let text: string;
  try {
    text = sources.files.read(file);
  } catch (error) {
    if (error instanceof InputError) return { kind: undefined, diagnostics: error.diagnostics };
    throw error;
  }
  const findings = new Findings();
  const root = parseToml(file, text, findings);
  const kind = root && configKindOf(root);
  const resolved = root && readAs(kind, file, root, { ...sources, findings });
  if (root && resolved && 'kind' in resolved) {
    refuseBeyondProtocol(resolved.game, externalBotsOf(resolved), root, findings);
    warnOfLostMemory(resolved, sources, root, findings);
    const crowding = 'challengers' in resolved ? whyTooManyPrograms(resolved) : undefined;
    if (crowding !== undefined) findings.error(root.at, crowding);
    const fault = findings.errorCount === 0 ? whyTooLarge(resolved) : undefined;
    if (fault !== undefined) findings.error(root.at, fault);
  }
  const diagnostics = findings.sorted();
  return findings.errorCount > 0 ? { kind, diagnostics } : { kind, diagnostics, resolved };
}

function warnOfLostMemory(
  experiment: Experiment,
  { strategies }: ConfigSources,
  root: TomlTable,
  findings: Findings,
): void {
  const game = root.entries.get('game');
  const isChosen = game?.node.kind === 'table' && game.node.entries.has('session_hands');
  if (isChosen || experiment.kind === 'training' || findings.errorCount > 0) return;
  const learner = learnerAmong(botsOf(experiment), strategies);
  if (learner === undefined) return;
  findings.warn(
    game?.keyAt ?? root.at,
    `${quoted(learner.name)} learns, but remembers nothing without "session_hands" under [game]`,
  );
}

function readAs(
  kind: ConfigKind | undefined,
  file: string,
  root: TomlTable,
  reading: Reading,
): CheckedConfig['resolved'] {
  if (kind === 'bot') return readBot(root, [file], reading);
  if (kind === 'simulation') return readSimulation(root, reading);
  if (kind === 'panel') return readPanel(root, reading);
  if (kind === 'spot') return readSpot(root, reading.findings);
  if (kind === 'test') return readSpotTests(root, reading);
  if (kind === 'training') return readTraining(root, reading);
  if (kind === 'sweep') {
    const opened = openSweepFile(root, reading);
    if (opened?.file.has('search')) return readSearch(opened, reading);
    return opened && (opened.sweep.has('panel') ? readPanelSweep : readSweep)(opened, reading);
  }
  const kinds =
    '[[strategies]] or "extends" for a bot, [[players]] for a simulation, [[tables]] for a panel, [solve] for a spot, [train] for a training, [[spots]] for a test, or [sweep]';
  reading.findings.error(root.at, `the file needs ${kinds}`);
  return undefined;
}

/** The bot that a bundled name or a path stands for. Throws an InputError with every fault. */
export const resolveBot = (reference: string, sources: ConfigSources): BotSpec =>
  resolve(reference, sources, readReferencedBot);

/** The same for a panel. */
export const resolvePanel = (reference: string, sources: ConfigSources): Panel =>
  resolve(reference, sources, readReferencedPanel);

function resolve<Found>(
  reference: string,
  sources: ConfigSources,
  read: (reference: Located<string>, reading: Reading) => Found | undefined,
): Found {
  const findings = new Findings();
  const found = read({ value: reference, at: {} }, { ...sources, findings });
  if (found === undefined || findings.errorCount > 0) throw new InputError(findings.sorted());
  return found;
}
