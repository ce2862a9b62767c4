import { stringify } from 'smol-toml';
import { visibleText } from '../../problems/visible-text.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { formatDetails, handFieldOf } from '../phh/details.ts';
import { parseSection } from '../phh/read.ts';
import { formatPhhHand } from '../phh/write.ts';
import type { HistoryHand } from './history-reader.ts';

/** A sound hand as section `[number]` of a `.phhs` file. One that was PHH keeps every field. */
export function asPhhSection(
  { id, source, details = {} }: HistoryHand,
  record: HandRecord,
  number: number,
): string {
  if (source.format === 'phh') {
    const fields = parseSection(source);
    // Its old header is then the number by which it is known for a repeat.
    const hand = fields.hand ?? handFieldOf(id);
    return `${visibleText(stringify({ [number]: { ...fields, hand } }))}\n`;
  }
  return `[${number}]\n${formatPhhHand(record)}${formatDetails(details)}\n`;
}
