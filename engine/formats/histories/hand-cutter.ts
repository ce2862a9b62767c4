import { InputError } from '../../problems/diagnostic.ts';
import { countLineBreaks, splitSections } from '../phh/sections.ts';
import {
  formatOf,
  type HandSource,
  type HistoryFormat,
  SITE_FORMATS,
  WHAT_IS_READ,
} from './formats.ts';

/** How much of a file is searched for the mark of a format, and the longest that a hand may be. */
const MOST_CHARACTERS = 1 << 20;
const TRIPLE_QUOTE = /"""|'''/g;

/** Cuts a file into hands as its text arrives, and holds only the hand that is not yet whole. */
export class HandCutter {
  readonly #file: string;
  #format: HistoryFormat | undefined;
  #rest = '';
  /** The line on which `#rest` starts. */
  #line = 1;
  #endsInReturn = false;

  /** `file` is a name for messages. */
  constructor(file: string) {
    this.#file = file;
  }

  /** The hands that this piece completes. Throws an InputError if the file cannot be read on. */
  add(piece: string): HandSource[] {
    if (this.#rest.length > MOST_CHARACTERS) {
      if (this.#format === undefined) throw this.#notAHistory();
      throw this.#refusal(
        `a hand is longer than the limit of ${MOST_CHARACTERS} characters`,
        this.#line,
      );
    }
    if (piece === '') return [];
    // A CRLF may be cut in two.
    const text = this.#endsInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#endsInReturn = piece.endsWith('\r');
    this.#rest += text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    this.#format ??= formatOf(this.#rest, this.#file);
    if (this.#format === undefined) return [];

    const hands = this.#cut(this.#format);
    // A header in a TOML string that is still open is not a header.
    const open =
      this.#format === 'phh' && this.#rest.length < MOST_CHARACTERS / 2
        ? hands.findIndex(hasOpenString)
        : -1;
    const held = hands.splice(open >= 0 ? open : -1);
    if (hands.length > 0) {
      this.#rest = held.map((hand) => hand.text).join('');
      this.#line = held[0].line;
    }
    return hands;
  }

  /** The last hands, once the file has ended. */
  finish(): HandSource[] {
    const format = this.#format;
    if (format === undefined && this.#rest.trim() !== '') throw this.#notAHistory();
    const hands = format === undefined ? [] : this.#cut(format);
    if (hands.length === 0 && this.#line === 1) throw this.#refusal('there is no hand in it');
    return hands;
  }

  #cut(format: HistoryFormat): HandSource[] {
    const text = this.#rest;
    if (format === 'phh') {
      return Array.from(splitSections(text), (section) => ({
        format,
        ...section,
        line: section.line + this.#line - 1,
      }));
    }
    const starts = SITE_FORMATS[format].handStarts(text);
    let line = this.#line + countLineBreaks(text.slice(0, starts[0]));
    return starts.map((start, at) => {
      const hand = { format, line, text: text.slice(start, starts[at + 1]) };
      line += countLineBreaks(hand.text);
      return hand;
    });
  }

  #notAHistory(): InputError {
    return this.#refusal(`it is not a hand history of a kind that is read: ${WHAT_IS_READ}`);
  }

  #refusal(message: string, line?: number): InputError {
    const span = line === undefined ? undefined : { line, column: 1 };
    return new InputError([{ severity: 'error', message, file: this.#file, span }]);
  }
}

const hasOpenString = ({ text }: HandSource): boolean =>
  (text.match(TRIPLE_QUOTE)?.length ?? 0) % 2 === 1;
