import { expect, it } from 'vitest';
import { placeWindow } from '../../../src-main/window/placement';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 728 };
const TELEVISION = { x: 1366, y: 0, width: 3840, height: 2160 };
const ON_TELEVISION = { x: 2000, y: 300, width: 2400, height: 1500 };

it('puts the window back where it was', () => {
  expect(placeWindow(ON_TELEVISION, [LAPTOP, TELEVISION])).toEqual(ON_TELEVISION);
});

it('brings it home, and makes it fit, when its screen has gone', () => {
  expect(placeWindow(ON_TELEVISION, [LAPTOP])).toEqual({ width: 1366, height: 728 });
});

it('ignores nonsense, and never goes below the least size', () => {
  expect(placeWindow({ x: 'left', width: 5, height: NaN }, [LAPTOP])).toEqual({
    width: 1024,
    height: 728,
  });
});
