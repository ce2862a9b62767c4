import { statSync } from 'node:fs';
import { type ReplayedHand, replaySection } from '../../../engine/formats/phh/read.ts';
import { type PhhSection, splitSections } from '../../../engine/formats/phh/sections.ts';
import { fileError, readTextFile } from '../files/text-files.ts';

export const PHH_MEGABYTES = 500;

export interface FileHand extends ReplayedHand {
  /** How many hands the file holds. */
  readonly count: number;
}

let latest: { stamp: string; sections: readonly PhhSection[] } | undefined;

/** A user steps through one file hand by hand, so it is cut up only once. */
function sectionsOf(file: string): readonly PhhSection[] {
  const stamp = `${statSync(file, { throwIfNoEntry: false })?.mtimeMs} ${file}`;
  if (latest?.stamp !== stamp) {
    latest = { stamp, sections: [...splitSections(readTextFile(file, PHH_MEGABYTES))] };
  }
  return latest.sections;
}

export const HAND_TASKS = {
  /** `number` counts from 1, and `name` is what messages call the file. */
  handOfFile({ file, name, number }: { file: string; name: string; number: number }): FileHand {
    const sections = sectionsOf(file);
    const { length: count } = sections;
    if (count === 0) throw fileError(name, 'there is no hand in it');
    if (number > count) throw fileError(name, `there is no hand ${number}: it has ${count}`);
    return { ...replaySection(sections[number - 1], name), count };
  },

  handOfText: (text: string): ReplayedHand => replaySection({ line: 1, text }, 'the hand'),
};
