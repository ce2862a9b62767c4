import {
  Calculator,
  ChartLine,
  Crosshair,
  FileCode,
  FlaskConical,
  Grid3x3,
  SquarePlay,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { FileKind } from '../../ipc/features/workspace.ts';
import type { EditorTarget } from '../editor/target.ts';
import type { HandsTarget } from '../hands/target.ts';
import type { EquityTarget } from '../equity/target.ts';
import type { RangesTarget } from '../ranges/target.ts';

/** What each screen can be asked to show. It arrives as the screen's optional `target` prop. */
export interface ScreenTargets {
  editor: EditorTarget;
  experiments: { path: string };
  /** Without a run, the history. `beside` is a second run to compare it with. */
  results: { path?: string; beside?: string };
  ranges: RangesTarget | { path: string };
  hands: HandsTarget;
  evaluate: never;
  equity: EquityTarget;
}

export type ScreenId = keyof ScreenTargets;

interface Screen {
  readonly icon: Component;
  /** The files it takes, as `{ path }`. */
  readonly opens?: readonly FileKind[];
  /** Those it takes too, though other screens come first. */
  readonly alsoOpens?: readonly FileKind[];
  /** Its picture does not fit beside the sidebar in a narrow window. */
  readonly needsRoom?: boolean;
}

/** In the activity bar's order. A screen's title and shortcut are those of `screen.ID`, its command. */
export const SCREENS: Readonly<Record<ScreenId, Screen>> = {
  editor: {
    icon: FileCode,
    opens: ['bot', 'panel', 'training', 'test'],
    alsoOpens: ['simulation', 'sweep'],
  },
  experiments: {
    icon: FlaskConical,
    opens: ['simulation', 'sweep'],
  },
  results: { icon: ChartLine },
  ranges: { icon: Grid3x3, opens: ['bot'], needsRoom: true },
  equity: { icon: Calculator, needsRoom: true },
  hands: { icon: SquarePlay, needsRoom: true },
  evaluate: { icon: Crosshair },
};

export const SCREEN_IDS = Object.keys(SCREENS) as ScreenId[];

export function screensThatOpen(kind: FileKind): ScreenId[] {
  return (['opens', 'alsoOpens'] as const).flatMap((rank) =>
    SCREEN_IDS.filter((id) => SCREENS[id][rank]?.includes(kind)),
  );
}
