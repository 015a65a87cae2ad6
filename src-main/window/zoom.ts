import type { Input, WebContents } from 'electron';

/** As the View menu's own. */
const STEP = 0.5;

type ZoomPress = Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'alt' | 'shift'>;

/** The zoom level that a key asks for, or null if it is not a zoom key. */
export function zoomAfter(press: ZoomPress, level: number): number | null {
  const { type, key, code, control, meta, alt, shift } = press;
  if (type !== 'keyDown' || !(control || meta) || alt) return null;
  // A Czech keyboard has its + there, but Ctrl+1 is the way to Tournaments.
  if (code === 'Digit1' && !shift) return null;
  if (key === '+' || key === '=') return level + STEP;
  if (key === '-') return level - STEP;
  return code === 'Numpad0' && key === '0' ? 0 : null;
}

/** A menu item has one key, and finds it by its place on a US keyboard. These go by the sign. */
export function zoomByKeys(contents: WebContents): void {
  contents.on('before-input-event', (event, input) => {
    const level = zoomAfter(input, contents.getZoomLevel());
    if (level === null) return;
    event.preventDefault();
    contents.setZoomLevel(level);
  });
}
