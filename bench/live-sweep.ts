import { APP_ENTRY } from '../build/bundles.js';
import { prepareDesktop } from '../build/desktop.js';
import { ELECTRON_FLAGS } from '../build/electron-runtime.js';
import { inTemporaryFolder, tool } from '../build/scripting.js';
import { onSomeDisplay } from '../build/system-packages.js';
import { answerOf, type Section } from './measure.ts';
import type { Delays } from './programs/watch-sweep.ts';
import { quantileRows } from './report.ts';

/** How well the window answers while it shows a large sweep that is being played. */
export const liveSweepSection: Section = {
  name: 'live-sweep',
  async measure() {
    const electron = await prepareDesktop();
    const program = [...tool('tsx'), 'bench/programs/watch-sweep.ts'];
    const { frames, calls } = inTemporaryFolder((home) =>
      answerOf(onSomeDisplay([...program, home, electron, ...ELECTRON_FLAGS, APP_ENTRY])),
    ) as Delays;
    return [
      ...quantileRows('between frames', frames),
      ...quantileRows('call to the main process', calls),
    ];
  },
};
