import { isDialogOpen, isTyping } from './commands';
import { isPlain, keyOf } from './keys';

type Action = (() => unknown) | undefined | false;

/** A control reached with Tab keeps its own keys. One that was merely clicked leaves them to the game. */
let tabbing = false;
addEventListener('keydown', (event) => (tabbing ||= event.key === 'Tab'), true);
addEventListener('pointerdown', () => (tabbing = false), true);

export const isDigit = (key: string): boolean => /^\d$/.test(key);

function belongsTo(control: Element, key: string): boolean {
  if (control.matches('[data-keypad]')) return /^(\d|Backspace|Arrow.*|End)$/.test(key);
  if (isTyping(control)) return true;
  if (key.startsWith('Arrow')) return control.matches(tabbing ? 'input' : '[type=range]');
  return key === ' ' && tabbing && control.matches('button, [type=checkbox]');
}

/** The key pressed, as buttons name it ("Space", "H"), unless it belongs to a field or a dialog. */
function playKey(event: KeyboardEvent): string | null {
  const [key, { target }] = [keyOf(event), event];
  if (!isPlain(event) || event.defaultPrevented) return null;
  if (isDialogOpen() || (target instanceof Element && belongsTo(target, key))) return null;
  if (key === ' ') return 'Space';
  return key.length === 1 ? key.toUpperCase() : key;
}

/**
 * Runs the action for a key, if there is one. Only arrows repeat: any other key, held down, would
 * play out or take back a whole match. A listener on the document comes before one on the window.
 */
export function actOnKey(event: KeyboardEvent, actionFor: (key: string) => Action): void {
  const key = playKey(event);
  const action = key !== null && actionFor(key);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith('Arrow')) action();
}
