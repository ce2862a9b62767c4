import { expect, it } from 'vitest';
import { parseAction } from '../../formats/acpc/betting.ts';
import { dealCards } from '../../play/deal.ts';
import { setUpHand } from '../../table/hand-setup.ts';
import { LiveHand } from './live-hand.ts';

function after(...answers: string[]) {
  const setup = setUpHand([400, 10_000, 10_000], { smallBlind: 50, bigBlind: 100 });
  const hand = new LiveHand(setup, dealCards(1, 0, 3));
  for (const answer of answers) hand.playAnswer(parseAction(answer, hand.table));
  return hand.recorded;
}

it.each([
  ['k', 'c'],
  ['C', 'c'],
  ['c0', 'c'],
  ['F', 'f'],
  ['b300', 'r300'],
  ['R300', 'r300'],
  ['r300.0', 'r300'],
])("reads %s as %s, as ACPC's dealer does", (answer, action) => {
  expect(after(answer)).toBe(action);
});

it.each([
  [['r300', 'r400', 'c', 'r900'], 'r300r400cc[rule_difference]/'],
  [['r300', 'r400', 'r500'], 'r300r400r600[rule_difference]'],
  [['r300', 'r400', 'r450'], 'r300r400r600[illegal_action]'],
  [['r150'], 'r200[illegal_action]'],
])('tells a raise that only ACPC allows from an illegal one: %j', (answers, recorded) => {
  expect(after(...answers)).toBe(recorded);
});
