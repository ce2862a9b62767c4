// The JSON of Open Hand History: where its hands start, and where in one a fault lies.
import { findNodeAtLocation, type ParseError, parseTree } from 'jsonc-parser';
import { countLineBreaks } from '../../phh/sections.ts';
import { HandFault, type Place } from '../transcript.ts';
import { OHH_SCHEMA, type OhhHand } from './schema.ts';

export const OHH_START = /\{\s{0,200}"ohh"\s{0,200}:/;
const EVERY_START = new RegExp(OHH_START, 'g');
const GAME_NUMBER = /"game_number"\s{0,200}:\s{0,200}"?([^\s",}]{1,100})/;
/** A hand is five levels deep. The parser that finds a place would overflow the stack on thousands. */
const MOST_BRACKETS = 2000;

export const ohhHandStarts = (text: string): number[] =>
  Array.from(text.matchAll(EVERY_START), ({ index }) => index);

/** Found without parsing, so that a broken hand has a name too. */
export const gameNumberOf = (text: string): string | undefined => GAME_NUMBER.exec(text)?.[1];

/** Hands follow each other, or are items of a list, whose commas and end are not theirs. */
function withoutSeparator(text: string): string {
  const end = text.lastIndexOf('}') + 1;
  return /^[\s,[\]]*$/.test(text.slice(end)) ? text.slice(0, end) : text;
}

const canLocate = (text: string): boolean => text.split(/[[{]/).length < MOST_BRACKETS;

/** Throws a `HandFault`. */
export function parseOhh(text: string): OhhHand {
  const { data, error } = OHH_SCHEMA.safeParse(parseJson(withoutSeparator(text)), {
    reportInput: true,
  });
  if (error === undefined) return data.ohh;
  const [{ path, message, input }] = error.issues;
  const place = path.filter((step) => typeof step !== 'symbol');
  const field = place.findLast((step) => typeof step === 'string');
  throw new HandFault(`${field} ${input === undefined ? 'is missing' : message}`, place);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    if (canLocate(text)) parseTree(text, errors, { disallowComments: true });
    const line = countLineBreaks(text.slice(0, errors[0]?.offset ?? 0));
    const isCutShort = line >= countLineBreaks(text.trimEnd()) && errors.length > 1;
    throw new HandFault(
      isCutShort ? 'the hand is cut short: its JSON is not closed' : 'not valid JSON',
      line,
    );
  }
}

/** From 0. For a field that is missing, the line of what should hold it. */
export function lineOfPlace(text: string, place: Place): number {
  if (typeof place === 'number') return place;
  const tree = canLocate(text) ? parseTree(text) : undefined;
  for (let depth = place.length; tree && depth > 0; depth--) {
    const node = findNodeAtLocation(tree, place.slice(0, depth));
    if (node) return countLineBreaks(text.slice(0, node.offset));
  }
  return 0;
}
