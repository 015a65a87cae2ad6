// One press does one thing, however it is repeated by a bouncing finger or a key held down.

/** The longest gap in a double click, unless the system has been set otherwise. */
const DOUBLE_CLICK_MS = 500;

let last: { readonly button: Element | null; readonly at: number } = { button: null, at: 0 };

/**
 * Drops the second click of a double click on a button, if it lands on something that has taken
 * the button's place, or in an area marked `data-once` (but for its parts marked `data-twice`). Any
 * other button, such as a stepper's, takes both. Someone who keeps clicking on purpose is heard twice a second.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  const { target, detail, timeStamp } = event;
  // A click made by a key has no count.
  if (!(target instanceof Element) || detail === 0) return;
  const button = target.closest('button');
  const second = detail > 1 && last.button !== null && timeStamp - last.at < DOUBLE_CLICK_MS;
  const once = target.closest('[data-once], [data-twice]')?.matches('[data-once]');
  if (second && (button !== last.button || once)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { button, at: timeStamp };
  }
}

/** Held down, Enter or Space would press one button again and again, and then whatever follows it. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  const { target, key, repeat } = event;
  if (!repeat || !(target instanceof Element)) return;
  const presses = key === 'Enter' ? 'button, input' : key === ' ' && 'button';
  if (!presses || !target.matches(presses)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
