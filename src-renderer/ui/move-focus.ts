const STEPS = {
  vertical: new Map([
    ['ArrowDown', 1],
    ['ArrowUp', -1],
  ]),
  horizontal: new Map([
    ['ArrowRight', 1],
    ['ArrowLeft', -1],
  ]),
};

/** Moves the focus among `items` for an arrow key, Home or End, and returns the one it reached. */
export function moveFocus(
  event: KeyboardEvent,
  items: readonly HTMLElement[],
  direction: keyof typeof STEPS,
): HTMLElement | undefined {
  const step = STEPS[direction].get(event.key);
  const here = items.findIndex((item) => item === document.activeElement);
  let target: HTMLElement | undefined;
  if (step) target = items.at((here + step) % items.length);
  else if (event.key === 'Home') target = items[0];
  else if (event.key === 'End') target = items.at(-1);
  if (target) event.preventDefault();
  target?.focus();
  return target;
}
