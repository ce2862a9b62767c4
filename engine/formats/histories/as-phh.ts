import { stringify } from 'smol-toml';
import { visibleText } from '../../problems/visible-text.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { formatDetails } from '../phh/details.ts';
import { parseSection } from '../phh/read.ts';
import { formatPhhHand } from '../phh/write.ts';
import type { HistoryHand } from './history-reader.ts';

/** A sound hand as section `[number]` of a `.phhs` file. One that was PHH keeps every field. */
export function asPhhSection(
  { source, details = {} }: HistoryHand,
  record: HandRecord,
  number: number,
): string {
  if (source.format === 'phh')
    return `${visibleText(stringify({ [number]: parseSection(source) }))}\n`;
  return `[${number}]\n${formatPhhHand(record)}${formatDetails(details)}\n`;
}
