import { expect, it } from 'vitest';
import { fitInside, leastSize, placeWindow } from '../../../src-main/window/placement';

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

const FRAME = { width: 16, height: 59 };

it.each([
  ['1080p at 150%', { width: 1280, height: 672 }, { width: 1040, height: 659 }],
  ['1080p at 175%', { width: 1097, height: 569 }, { width: 1040, height: 569 }],
  ['800×600', { width: 800, height: 560 }, { width: 800, height: 560 }],
])('fits a screen of %s', (_, area, least) => {
  expect(leastSize(FRAME, area)).toEqual(least);
  expect(placeWindow({}, [{ x: 0, y: 0, ...area }])).toEqual(area);
});

it('grows a small window to the least size, without pushing it under the taskbar', () => {
  const bounds = { x: 300, y: 120, width: 1024, height: 600 };
  expect(fitInside(bounds, leastSize(FRAME, LAPTOP), LAPTOP)).toEqual({
    x: 300,
    y: 69,
    width: 1040,
    height: 659,
  });
});

it('leaves alone a window that fits', () => {
  expect(fitInside(ON_TELEVISION, leastSize(FRAME, TELEVISION), TELEVISION)).toEqual(ON_TELEVISION);
});
