import { expect, it } from 'vitest';
import { isPlain, isShortcut, keyOf } from '../../../src-renderer/state/keys';

const press = (key: string, code: string, held = '', keyCode = 0) => ({
  key,
  code,
  keyCode,
  shiftKey: held.includes('Shift'),
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Cmd'),
  altKey: /Alt\b/.test(held),
  getModifierState: (name: string) => held.includes(name),
});

it.each([
  ['Russian', press('я', 'KeyZ'), 'z'],
  ['Russian with Shift', press('Я', 'KeyZ', 'Shift'), 'z'],
  ['Greek', press('ς', 'KeyW'), 'w'],
  ['Arabic, two letters on a key', press('لا', 'KeyB'), 'b'],
  ['Thai, a vowel mark', press('ื', 'KeyN'), 'n'],
  ['Hebrew, a sign on a letter key', press("'", 'KeyW', '', 87), 'w'],
  ['Persian digits', press('۴', 'Digit4'), '4'],
  ['AZERTY digits', press('-', 'Digit6'), '6'],
  ['AZERTY digits with Shift', press('6', 'Digit6', 'Shift'), '6'],
  ['Czech digits', press('ě', 'Digit2'), '2'],
  ['the number pad', press('4', 'Numpad4'), '4'],
  ['the number pad without Num Lock', press('ArrowLeft', 'Numpad4'), '4'],
  ['AZERTY letters', press('z', 'KeyW', '', 90), 'z'],
  ['AZERTY signs', press(',', 'KeyM', '', 188), ','],
  ['Dvorak letters', press('z', 'Slash', '', 90), 'z'],
  ['Dvorak signs', press(';', 'KeyZ', '', 186), ';'],
  ['BÉPO, an accented letter', press('é', 'KeyW', '', 87), 'é'],
  ['a US sign above a digit', press('!', 'Digit1', 'Shift'), '!'],
  ['AltGr on the digit row', press('#', 'Digit3', 'AltGraph'), '#'],
  ['AltGr on a letter', press('µ', 'KeyM', 'AltGraph', 77), 'µ'],
  ['a dead key', press('Dead', 'KeyE', '', 69), 'Dead'],
])('reads %s', (_, pressed, key) => {
  expect(keyOf(pressed)).toBe(key);
});

it.each([
  ['', false, true],
  ['Shift', false, true],
  ['Ctrl', true, false],
  ['Cmd Shift', true, false],
  ['Alt', false, false],
  ['Ctrl Alt', false, false],
  ['AltGraph', false, true],
  ['Ctrl AltGraph', false, true],
  ['Ctrl Alt AltGraph', false, true],
])('with “%s” held, a shortcut is %s and a plain key %s', (held, shortcut, plain) => {
  const pressed = press('z', 'KeyZ', held);
  expect([isShortcut(pressed), isPlain(pressed)]).toEqual([shortcut, plain]);
});
