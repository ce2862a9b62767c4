import { posix } from 'node:path';
import { readConfig } from '../engine/kinds/read-config.ts';
import { formatDiagnostic, InputError } from '../engine/problems/diagnostic.ts';
import type { StrategyDescription } from '../engine/strategy/registry.ts';

const about = { group: 'Test', help: 'For tests.' };
const fraction = { ...about, kind: 'number', min: 0, max: 1, sweep: [0, 1], unit: 'pots' } as const;

export const TEST_STRATEGIES: StrategyDescription[] = [
  { type: 'caller', summary: 'Calls.', parameters: {} },
  {
    type: 'rollout',
    summary: 'Has one parameter of each kind.',
    parameters: {
      call_base: { ...fraction, default: 0.75, aliases: ['call_threshold'] },
      draw_weight: { ...fraction, default: 0, activeWhen: { scoring: 'weighted' } },
      samples: { ...fraction, kind: 'integer', default: 10, min: 1, max: 1000 },
      bluffs: { ...about, kind: 'boolean', default: true },
      scoring: { ...about, kind: 'choice', default: 'or_chain', options: ['weighted', 'or_chain'] },
      opens: { ...about, kind: 'range', default: 'QQ+' },
    },
  },
];

const BUNDLED = {
  'bundled/standard.toml': 'hands = 300\n[[tables]]\nopponents = ["station"]',
  'bundled/station.toml': '[[strategies]]\ntype = "caller"',
  'bundled/shark.toml': 'name = "Shark"\n[[strategies]]\nid = "postflop"\ntype = "rollout"',
};

/** Reads `text` as `a.toml`, among other files in memory and the bundled bots `station` and `shark`. */
export function readText(text: string, others: Record<string, string> = {}) {
  const texts = new Map(Object.entries({ ...BUNDLED, ...others, 'a.toml': text }));
  const files = {
    bundledBots: () => ['shark', 'station'],
    bundledFile: (name: string) => `bundled/${name}.toml`,
    bundledPanel: (name: string) => `bundled/${name}.toml`,
    resolve: (path: string, holder = '') => posix.join(posix.dirname(holder), path),
    identify: (file: string) => file,
    read(file: string) {
      const found = texts.get(file);
      if (found === undefined) throw new InputError('no such file');
      return found;
    },
  };
  const checked = readConfig('a.toml', { files, strategies: TEST_STRATEGIES });
  return { ...checked, messages: checked.diagnostics.map(formatDiagnostic) };
}

/** The text after the quick fix of its first fault. */
export function mended(text: string) {
  const [{ span, replacement }] = readText(text).diagnostics;
  const lines = text.split('\n');
  const line = lines[span.line - 1];
  const fixed = line.slice(0, span.column - 1) + replacement + line.slice(span.endColumn - 1);
  return lines.with(span.line - 1, fixed).join('\n');
}
