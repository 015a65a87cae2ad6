import type { Rectangle, Size } from 'electron';

const LEAST_PAGE = { width: 1024, height: 600 } as const;
const FIRST_SIZE = { width: 1280, height: 820 } as const;
/** How much of the window's top edge must be on a screen for it to be dragged. */
const GRIP = 80;

type Placement = Size & Partial<Rectangle>;

/**
 * Where the window was, if that is still on a screen. With no `x` and `y`, it is centred on the
 * first of `screens`.
 */
export function placeWindow(
  saved: Readonly<Record<string, unknown>>,
  screens: readonly Rectangle[],
): Placement {
  const [x, y, width = FIRST_SIZE.width, height = FIRST_SIZE.height] = [
    saved.x,
    saved.y,
    saved.width,
    saved.height,
  ].map((value) => (Number.isInteger(value) ? Number(value) : undefined));
  const home = screens.find(
    (area) =>
      x !== undefined &&
      y !== undefined &&
      x + width >= area.x + GRIP &&
      x <= area.x + area.width - GRIP &&
      y >= area.y &&
      y <= area.y + area.height - GRIP,
  );
  const room = home ?? screens[0] ?? FIRST_SIZE;
  return {
    ...(home && { x, y }),
    width: clamp(width, LEAST_PAGE.width, room.width),
    height: clamp(height, LEAST_PAGE.height, room.height),
  };
}

/** The least page with `frame` around it, or all of a work area that is smaller than that. */
export function leastSize(frame: Size, area: Size): Size {
  return {
    width: Math.min(LEAST_PAGE.width + frame.width, area.width),
    height: Math.min(LEAST_PAGE.height + frame.height, area.height),
  };
}

/** The nearest bounds that are no smaller than `least`, and wholly inside the work area. */
export function fitInside(bounds: Rectangle, least: Size, area: Rectangle): Rectangle {
  const width = clamp(bounds.width, least.width, area.width);
  const height = clamp(bounds.height, least.height, area.height);
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

/** `most` wins if the two limits cross. */
function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
