import type { Rectangle } from 'electron';

export const LEAST_SIZE = { width: 1024, height: 680 } as const;
const FIRST_SIZE = { width: 1280, height: 820 } as const;
/** How much of the window's top edge must be on a screen for it to be dragged. */
const GRIP = 80;

type Placement = Pick<Rectangle, 'width' | 'height'> & Partial<Rectangle>;

/** Where the window was, if that is still on a screen. With no `x` and `y`, it is centred. */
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
    width: Math.max(LEAST_SIZE.width, Math.min(width, room.width)),
    height: Math.max(LEAST_SIZE.height, Math.min(height, room.height)),
  };
}
