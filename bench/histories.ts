import fc from 'fast-check';
import {
  anySiteHand,
  asOhh,
  asPhh,
  asPokerStars,
  readHistory,
} from '../test-support/site-histories.ts';
import { secondsEach, type Section } from './measure.ts';

const HANDS = 500;
const PIECE = 1 << 16;

const imported = (text: string): string => asPhh(readHistory(text, PIECE));

/** Random hands, which are longer than real ones, read and written as `import` does. */
export const historiesSection: Section = {
  name: 'histories',
  measure() {
    const hands = fc.sample(anySiteHand, { seed: 1, numRuns: HANDS });
    const text = hands.map(asPokerStars).join('');
    const [json, phh, longer] = [
      hands.map((hand) => asOhh(hand)).join(''),
      imported(text),
      text.repeat(10),
    ];
    const replaying = {
      name: 'replaying PHH',
      cost: secondsEach(HANDS, () => readHistory(phh, PIECE)),
    };
    const fromText = { name: 'import text', cost: secondsEach(HANDS, () => imported(text)) };
    return [
      { ...fromText, versus: replaying },
      {
        name: 'import Open Hand History',
        cost: secondsEach(HANDS, () => imported(json)),
        versus: replaying,
      },
      {
        name: 'ten times as much text',
        cost: secondsEach(10 * HANDS, () => imported(longer)),
        versus: fromText,
        target: { growth: 1.5 },
      },
    ];
  },
};
