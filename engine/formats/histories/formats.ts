import type { HandSetup } from '../../table/hand-setup.ts';
import { type ReplayedHand, replaySection } from '../phh/read.ts';
import type { PhhSection } from '../phh/sections.ts';
import { ACPC_START, acpcEntryStarts, acpcHandNumberOf, refereeAcpcHand } from './acpc-log.ts';
import { gameNumberOf, lineOfPlace, OHH_START, ohhHandStarts } from './ohh/json.ts';
import { refereeOhhHand } from './ohh/read-ohh.ts';
import { refereeTranscript, type SoundHand } from './referee-transcript.ts';
import { textHandStarts } from './text/cut.ts';
import { HAND_START, textHandNumberOf } from './text/heading.ts';
import { readTextHand } from './text/read-text.ts';
import { HandFault } from './transcript.ts';

interface SiteFormat {
  /** Found near the start of a file of this format. */
  readonly mark: RegExp;
  readonly handStarts: (text: string) => number[];
  readonly idOf: (text: string) => string | undefined;
  /** Throws a `HandFault`. */
  readonly referee: (text: string, acpcGame?: HandSetup) => SoundHand;
}

export const SITE_FORMATS = {
  ohh: { mark: OHH_START, handStarts: ohhHandStarts, idOf: gameNumberOf, referee: refereeOhhHand },
  acpc: {
    mark: ACPC_START,
    handStarts: acpcEntryStarts,
    idOf: acpcHandNumberOf,
    referee: refereeAcpcHand,
  },
  text: {
    mark: HAND_START,
    handStarts: textHandStarts,
    idOf: textHandNumberOf,
    referee: (text) => refereeTranscript(readTextHand(text)),
  },
} as const satisfies Record<string, SiteFormat>;

export type HistoryFormat = 'phh' | keyof typeof SITE_FORMATS;

/** The text of one hand. It is plain data, and all that is needed to referee the hand again. */
export interface HandSource extends PhhSection {
  readonly format: HistoryFormat;
}

export const WHAT_IS_READ =
  "PokerStars and GGPoker text in English, Open Hand History, ACPC dealers' logs and PHH";

const PHH_MARK = /^[ \t]*(?:variant|actions|starting_stacks)[ \t]*=/m;
const PHH_NAME = /\.phhs?$/i;

/** By content, since sites and users name files as they like. A name counts only for broken PHH. */
export function formatOf(opening: string, file: string): HistoryFormat | undefined {
  if (PHH_MARK.test(opening)) return 'phh';
  const formats = Object.keys(SITE_FORMATS) as (keyof typeof SITE_FORMATS)[];
  const found = formats.find((format) => SITE_FORMATS[format].mark.test(opening));
  return found ?? (PHH_NAME.test(file) ? 'phh' : undefined);
}

/** A bad hand comes back as `failed`, with its line and the reason. `file` is a name for messages. */
export function refereeSource(
  source: HandSource,
  file: string,
  acpcGame?: HandSetup,
): ReplayedHand {
  const { format, text, line } = source;
  if (format === 'phh') return replaySection(source, file);
  const { idOf, referee }: SiteFormat = SITE_FORMATS[format];
  try {
    const hand = referee(text, acpcGame);
    return { id: hand.details.hand ?? '', warnings: [], ...hand };
  } catch (fault) {
    if (!(fault instanceof HandFault)) throw fault;
    const id = idOf(text);
    const message = id === undefined ? fault.message : `hand ${id}: ${fault.message}`;
    const span = { line: line + lineOfPlace(text, fault.place), column: 1 };
    return {
      id: id ?? `line ${line}`,
      status: 'failed',
      error: { severity: 'error', message, file, span },
      warnings: [],
    };
  }
}
