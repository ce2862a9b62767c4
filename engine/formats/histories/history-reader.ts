import { InputError } from '../../problems/diagnostic.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { NOT_TOML, type ReplayedHand } from '../phh/read.ts';
import { AcpcScore } from './acpc-log.ts';
import { type HandSource, refereeSource } from './formats.ts';
import { HandCutter } from './hand-cutter.ts';

/** A hand of any format, refereed. It has a `record` and no `error`, or else it is refused. */
export interface HistoryHand extends ReplayedHand {
  readonly file: string;
  readonly source: HandSource;
}

/** The site's number where a PHH file has kept one, and otherwise the hand's own id. */
export const handNumberOf = ({ id, details }: ReplayedHand): string =>
  (details?.site === undefined ? undefined : details.hand) ?? id;

/** Referees one file's hands as its text arrives. Only a fault of the whole file throws an InputError. */
export class HistoryReader {
  readonly #file: string;
  readonly #acpcGame: HandSetup | undefined;
  readonly #cutter: HandCutter;
  /** Undefined once a hand of the match is refused, which the score would only repeat. */
  #score: AcpcScore | undefined = new AcpcScore();
  #hands = 0;

  constructor(file: string, acpcGame?: HandSetup) {
    this.#file = file;
    this.#acpcGame = acpcGame;
    this.#cutter = new HandCutter(file);
  }

  *add(piece: string): Generator<HistoryHand> {
    for (const source of this.#cutter.add(piece)) yield* this.#read(source);
  }

  *finish(): Generator<HistoryHand> {
    const sources = this.#cutter.finish();
    const isWholeFile = this.#hands === 0 && sources.length === 1 && sources[0].name === undefined;
    for (const hand of sources.flatMap((source) => this.#read(source))) {
      if (isWholeFile && hand.error?.message.startsWith(NOT_TOML))
        throw new InputError([hand.error]);
      yield hand;
    }
  }

  #read(source: HandSource): HistoryHand[] {
    const isAcpc = source.format === 'acpc';
    if (isAcpc && AcpcScore.isScore(source.text)) return this.#endMatch(source);
    const hand = refereeSource(source, this.#file, this.#acpcGame);
    this.#hands++;
    if (hand.error) this.#score = undefined;
    else if (isAcpc) this.#score?.add(source.text);
    return [{ file: this.#file, source, ...hand }];
  }

  /** A wrong score means that hands are missing or altered, so it is refused as a hand would be. */
  #endMatch(source: HandSource): HistoryHand[] {
    const score = this.#score;
    this.#score = new AcpcScore();
    try {
      score?.check(source.text);
      return [];
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      const file = this.#file;
      const error = { ...fault.diagnostics[0], file, span: { line: source.line, column: 1 } };
      return [{ id: 'SCORE', status: 'failed', error, warnings: [], file, source }];
    }
  }
}
