// Keys that are dealt with for every field at once, before any other listener hears them.

import { isPlain, keyOf } from '../state/keys';

/** Marks a key that an input method took, even the one that starts or ends a composition. */
const TAKEN_BY_INPUT_METHOD = 229;

/** The keys that compose Chinese, Japanese or Korean text do nothing else. */
export function leaveToInputMethod(event: KeyboardEvent): void {
  if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
  event.stopImmediatePropagation();
  // Or the browser itself would submit a form, close a dialog or empty a search field.
  if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
}

/** A field for dice or scores takes digits, and the X of an unplayed turn, from any layout. */
export function typeFigure(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || target.inputMode !== 'numeric') return;
  const key = keyOf(event);
  if (key === event.key || !/^[\dx]$/.test(key) || !isPlain(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.execCommand('insertText', false, key);
}
