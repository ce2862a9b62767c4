import { expect, it } from 'vitest';
import { playLine } from '../../../test-support/spots.ts';
import { Hand } from '../../table/hand.ts';
import { spotTestKeysOf } from './write-spot-test.ts';

it('refuses a spot with a post, which would be written as another spot', () => {
  const table = new Hand({ ...playLine('').setup, blinds: [50, 100, 0, 0, 100, 0] });
  expect(() => spotTestKeysOf(table, 'AhKd', 'never folds')).toThrow('no other post');
});
