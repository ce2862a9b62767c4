import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_ENTRY, buildCli, CLI_FOLDER } from '../build/bundles.js';
import { prepareDesktop } from '../build/desktop.js';
import { ELECTRON_FLAGS } from '../build/electron-runtime.js';
import { inTemporaryFolder, tool } from '../build/scripting.js';
import { onSomeDisplay } from '../build/system-packages.js';
import { answerOf, outputOf, type Section } from './measure.ts';
import type { Browsing } from './programs/browse-hands.ts';
import { quantileRows } from './report.ts';

const BOTS = ['cash_gen1', 'cash_gen1', 'nit', 'station', 'maniac', 'sticky_regular'];
const SIMULATION = `[game]
hands = 100_002
luck_correction = false
${BOTS.map((bot, at) => `[[players]]\nname = "${bot} ${at}"\nbot = "${bot}"\n`).join('')}`;

/** How well the window answers with a file of 100,000 six-seat hands open. */
export const handListSection: Section = {
  name: 'hand-list',
  async measure() {
    const electron = await prepareDesktop();
    buildCli();
    const { waits, frames, jumps, megabytes } = inTemporaryFolder((home) => {
      const [config, run, hands] = ['hands.toml', 'run', 'hands.phhs'].map((name) =>
        join(home, name),
      );
      writeFileSync(config, SIMULATION);
      const cli = [process.execPath, join(CLI_FOLDER, 'holdem-lab.js')];
      outputOf([...cli, 'run', config, '--out', run, '--phh', hands]);
      const program = [...tool('tsx'), 'bench/programs/browse-hands.ts', home, hands];
      return answerOf(onSomeDisplay([...program, electron, ...ELECTRON_FLAGS, APP_ENTRY]));
    }) as Browsing;
    return [
      ...Object.entries(waits).map(([name, cost]) => ({ name, cost })),
      ...quantileRows('between frames, scrolling', frames),
      ...quantileRows('rows after a jump', jumps),
      { name: 'peak memory of the list’s process', cost: megabytes, unit: 'MB' },
    ];
  },
};
