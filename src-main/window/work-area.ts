import { screen, type BrowserWindow, type Rectangle, type Size } from 'electron';
import { fitInside, leastSize } from './placement';

/** Fits the window to its screen now, and again if it moves to another or the screen shrinks. */
export function keepInWorkArea(window: BrowserWindow): void {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  const frame = { width: outer.width - inner.width, height: outer.height - inner.height };
  const workArea = (): Rectangle => screen.getDisplayMatching(window.getBounds()).workArea;

  function limit(): Size {
    const least = leastSize(frame, workArea());
    const [width, height] = window.getMinimumSize();
    if (width !== least.width || height !== least.height) {
      window.setMinimumSize(least.width, least.height);
    }
    return least;
  }

  function fit(): void {
    const least = limit();
    window.setBounds(fitInside(window.getBounds(), least, workArea()));
  }

  function shrinkIfTooLarge(): void {
    if (window.isDestroyed() || !window.isNormal()) return;
    const [{ width, height }, area] = [window.getBounds(), workArea()];
    if (width > area.width || height > area.height) fit();
  }

  fit();
  window.on('move', limit);
  screen.on('display-metrics-changed', shrinkIfTooLarge);
  screen.on('display-removed', shrinkIfTooLarge);
}
