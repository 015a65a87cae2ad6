import { expect, it } from 'vitest';
import { zoomAfter } from '../../../src-main/window/zoom';

const CTRL = { type: 'keyDown', control: true, meta: false, alt: false, shift: false };

it.each([
  ['Ctrl+=', { key: '=', code: 'Equal' }, 1.5],
  ['Cmd+=', { key: '=', code: 'Equal', control: false, meta: true }, 1.5],
  ['the Swiss +', { key: '+', code: 'Digit1', shift: true }, 1.5],
  ['the AZERTY -', { key: '-', code: 'Digit6' }, 0.5],
  ['the number pad’s 0', { key: '0', code: 'Numpad0' }, 0],
  ['Ctrl+Insert, which copies', { key: 'Insert', code: 'Numpad0' }, null],
  ['the Czech Ctrl+1', { key: '+', code: 'Digit1' }, null],
  ['AltGr as Ctrl and Alt', { key: '=', code: 'Quote', alt: true }, null],
  ['a plain +', { key: '+', code: 'NumpadAdd', control: false }, null],
  ['letting go', { key: '=', code: 'Equal', type: 'keyUp' }, null],
])('zoom after %s', (_, press, level) => {
  expect(zoomAfter({ ...CTRL, ...press }, 1)).toBe(level);
});
