import { screen, type BrowserWindow, type Rectangle, type Size } from 'electron';
import { fitInside, leastSize } from './placement';

/** Fits the window to its screen now, and again if it moves to another or the screen shrinks. */
export function keepInWorkArea(window: BrowserWindow): void {
  let frame = frameOf(window);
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
  // On Linux the menu bar has no height until the window has been laid out.
  window.webContents.once('did-finish-load', () => {
    if (!window.isMinimized()) frame = frameOf(window);
    if (limit().height > window.getBounds().height && window.isNormal()) fit();
  });
}

function frameOf(window: BrowserWindow): Size {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  return { width: outer.width - inner.width, height: outer.height - inner.height };
}
