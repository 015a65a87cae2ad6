import { isDialogOpen, isTyping } from '../app/commands';

/** The key pressed, as buttons name it ("Space", "H"), unless it belongs to a field or a dialog. */
export function playKey(event: KeyboardEvent): string | null {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || event.defaultPrevented || isTyping(event.target) || isDialogOpen()) return null;
  const control = event.target instanceof HTMLElement ? event.target : null;
  if (event.key.startsWith('Arrow') && control?.matches('input')) return null;
  if (event.key !== ' ') return event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // Space presses a control reached with Tab, but rolls after a control was merely clicked.
  return control === tabbedTo && control?.matches('button, input') ? null : 'Space';
}

let tabbedTo: EventTarget | null = null;
addEventListener('keyup', (event) => event.key === 'Tab' && (tabbedTo = event.target), true);
addEventListener('pointerdown', () => (tabbedTo = null), true);

/** Runs the action for a key, if there is one. */
export function actOnKey(
  event: KeyboardEvent,
  actionFor: (key: string) => (() => unknown) | undefined | false,
): void {
  const key = playKey(event);
  const action = key !== null && actionFor(key);
  if (!action) return;
  event.preventDefault();
  action();
}
