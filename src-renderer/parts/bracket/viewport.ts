/** The arithmetic of looking at a drawing that may be far larger than the window. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Below this, names cannot be made out and too many cards would have to be drawn. */
const LEAST_ZOOM = 0.2;
const MOST_ZOOM = 2.5;

export function clampZoom(zoom: number): number {
  return Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom));
}

/** The zoom that shows all of a drawing, or all its width if it is too tall ever to be shown. */
export function zoomToFit(drawing: Size, frame: Size): number {
  const across = frame.width / drawing.width;
  const whole = Math.min(across, frame.height / drawing.height);
  return clampZoom(whole >= LEAST_ZOOM ? whole : Math.min(across, 1));
}

/** How far below its least zoom a drawing may go, if that brings both of its edges into view. */
const SQUEEZE = 0.85;

/** The least zoom for a frame. Cutting a little off each side of two wings would hide every name. */
export function leastZoomIn(drawing: Size, frame: Size, least: number): number {
  const across = frame.width / drawing.width;
  return across >= least * SQUEEZE ? Math.min(least, across) : least;
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The box that an arrow key leads to: the closest in the nearest column, or in the same one. */
export function neighbour<T extends Box>(
  boxes: readonly T[],
  from: Box,
  direction: Direction,
): T | undefined {
  const sideways = direction === 'left' || direction === 'right';
  const sign = direction === 'right' || direction === 'down' ? 1 : -1;
  let best: T | undefined;
  let least = Infinity;
  for (const box of boxes) {
    const [dx, dy] = [box.x - from.x, box.y + box.height / 2 - (from.y + from.height / 2)];
    if ((sideways ? dx : dy) * sign <= 0) continue;
    const cost = Math.abs(dx) * 1e6 + Math.abs(dy);
    if (cost < least) [best, least] = [box, cost];
  }
  return best;
}
