import { ASSUMED_GAME } from '../../engine/formats/histories/acpc-log.ts';
import type { HistoryHand } from '../../engine/formats/histories/history-reader.ts';
import { formatDiagnostic, type InputError } from '../../engine/problems/diagnostic.ts';
import { formatCounted } from '../../engine/reports/numbers.ts';
import type { HandRecord } from '../../engine/table/hand-record.ts';
import type { HandSetup } from '../../engine/table/hand-setup.ts';
import { loadAcpcGame } from '../host/histories/acpc-game.ts';
import { readHistories } from '../host/histories/read-histories.ts';
import { EXIT } from './exit-codes.ts';
import { tell } from './output.ts';

export interface HistoryFlags {
  readonly game?: string;
  readonly json?: boolean;
}

export type SoundHand = HistoryHand & { readonly record: HandRecord };

const hasRecord = (hand: HistoryHand): hand is SoundHand => hand.record !== undefined;

/** The files of a command. It tells the user of whatever is left out, and counts it. */
export class HistoryInput {
  readonly counts = { refused: 0, repeated: 0, unreadable: 0 };
  readonly #paths: readonly string[];
  readonly #acpcGame: HandSetup | undefined;
  readonly #warned = new Set<string>();

  constructor(paths: readonly string[], { game }: HistoryFlags) {
    this.#paths = paths;
    this.#acpcGame = loadAcpcGame(game);
  }

  *hands(onRefused?: (hand: HistoryHand) => void): Generator<SoundHand> {
    const options = {
      acpcGame: this.#acpcGame,
      onRepeat: () => this.counts.repeated++,
      onUnreadable: (error: InputError) => {
        this.counts.unreadable++;
        tell(error.message);
        process.exitCode = EXIT.invalidInput;
      },
    };
    for (const hand of readHistories(this.#paths, options)) {
      const { error, warnings, source } = hand;
      for (const warning of warnings) this.#warnOnce(warning.message, formatDiagnostic(warning));
      if (source.format === 'acpc' && !this.#acpcGame)
        this.#warnOnce(ASSUMED_GAME, `In ACPC logs, ${ASSUMED_GAME}.`);
      if (error !== undefined) {
        this.counts.refused++;
        tell(formatDiagnostic(error));
        onRefused?.(hand);
      } else if (hasRecord(hand)) yield hand;
    }
  }

  /** What was left out, if anything was. */
  get note(): string | undefined {
    const { refused, repeated, unreadable } = this.counts;
    const parts = [
      refused > 0 && formatCounted(refused, 'refused hand'),
      repeated > 0 && formatCounted(repeated, 'repeat'),
      unreadable > 0 && formatCounted(unreadable, 'unreadable file'),
    ].filter(Boolean);
    return parts.length === 0 ? undefined : `Left out: ${parts.join(', ')}.`;
  }

  #warnOnce(topic: string, text: string): void {
    if (!this.#warned.has(topic)) tell(text);
    this.#warned.add(topic);
  }
}
