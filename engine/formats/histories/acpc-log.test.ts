import { expect, test } from 'vitest';
import { readHistory, resultsOf } from '../../../test-support/site-histories.ts';

const LOG = `# name/game/hands/seed match holdem.nolimit.2p.reverse_blinds.game 2 0
STATE:0:r300c/cr900f:AsKs|QhQd/2c8dKh:-300|300:Ann|Bob
STATE:1:r20000c///:AsKs|QhQd/2c8dKh/3s/6h:20000|-20000:Bob|Ann
SCORE:-20300|20300:Ann|Bob
`;

const faultsOf = (text: string) =>
  readHistory(text).flatMap(({ error }) =>
    error ? [`${error.span?.line}: ${error.message}`] : [],
  );

test('each match of a log comes to its own score', () => {
  const match = [
    { Ann: -300, Bob: 300 },
    { Ann: -20_000, Bob: 20_000 },
  ];
  expect(readHistory(LOG + LOG).map(resultsOf)).toEqual([...match, ...match]);
});

test('an odd chip that the dealer splits goes to one winner', () => {
  const line =
    'STATE:0:r201cc/r301cf/cc/cc:2s3s|2h3h|4c4d/AcKdQh/Js/Th:100.5|100.5|-201:Ann|Bob|Cy';
  expect(readHistory(line).map(resultsOf)).toEqual([{ Ann: 101, Bob: 100, Cy: -201 }]);
});

test.each([
  [/STATE:0.*\n/, '', '3: the score gives Ann -20300, but the hands come to -20000'],
  ['-300|300', '300|-300', "2: hand 0: Ann's result is -300, not 300"],
  ['r300c/cr900f', 'rc/crf', '2: hand 0: the game is "limit poker"'],
  ['r900f', 'r900', '2: hand 0: the hand is not played to its end'],
  [':Bob|Ann', '', '3: hand 1: the line is cut short'],
  ['r20000c', 'r10000c', '--game gives others'],
])('%s as %j is refused once', (from, to, fault) => {
  expect(faultsOf(LOG.replace(from, to))).toEqual([expect.stringContaining(fault)]);
});
