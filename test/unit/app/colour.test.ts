import { expect, test } from 'vitest';
import { inkOn } from '../../../src-shared/base/colour';

test('text turns from white to black at the grey where black reads better', () => {
  const colours = ['#000000', '#0000ff', '#747474', '#767676', '#ff0000', '#ffff00'];
  expect(colours.map((colour) => inkOn(colour)[1]).join('')).toBe('fff000');
});
