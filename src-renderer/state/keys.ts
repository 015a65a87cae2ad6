// What a key means, whatever the keyboard's layout.

type Press = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

const NOT_LATIN = /(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** Some systems report AltGr as Ctrl with Alt, though it only types another character. */
const withAltGr = (press: Press): boolean => press.getModifierState('AltGraph');

/** Whether Ctrl or Cmd is held, as for a shortcut. */
export function isShortcut(press: Press): boolean {
  return (press.ctrlKey || press.metaKey) && !press.altKey && !withAltGr(press);
}

/** Whether the key is pressed with no Ctrl, Cmd or Alt. */
export function isPlain(press: Press): boolean {
  return !press.metaKey && (withAltGr(press) || !(press.ctrlKey || press.altKey));
}

/**
 * A key is what is printed on it, but for two kinds. The digit row and the number pad are always
 * digits, though AZERTY wants Shift for one and Num Lock may be off for the other. A letter of
 * another script is the Latin letter that shares its key.
 */
export function keyOf(press: Press): string {
  const { key, code, keyCode, shiftKey } = press;
  if (withAltGr(press) || /^[a-z\d]$/i.test(key)) return key;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey ? key : digit;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  // Hebrew has punctuation on W. So has Dvorak, but only Hebrew's has the key code of a W.
  const shared =
    letter && (NOT_LATIN.test(key) || (isSign(key) && keyCode === letter.charCodeAt(0)));
  return shared ? letter.toLowerCase() : key;
}

const isSign = (key: string): boolean => /^\p{P}$/u.test(key);
