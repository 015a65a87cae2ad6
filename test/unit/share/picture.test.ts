import { expect, it } from 'vitest';
import { pictureCut, picturePlanOf } from '../../../src-renderer/parts/sharing/picture/plan';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { cup } from '../print/cups';

it.each([
  ['knockout', 2, null],
  ['knockout', 68, null],
  ['knockout', 256, null],
  ['knockout', 400, 256],
  ['knockout', 4096, 256],
  ['double-knockout', 128, null],
  ['double-knockout', 1024, 128],
] as const)('a %s of %i is pictured from the last %s', (kind, size, last) => {
  const geometry = geometryOf(cup(size, { kind }).tournament)!;
  const plan = picturePlanOf(geometry, pictureCut(geometry));
  const { width, height } = plan.layout.size;
  expect(plan.last).toBe(last);
  expect(plan.scale).toBeGreaterThanOrEqual(size <= 68 ? 2 : 1);
  expect(Math.max(width, height) * plan.scale).toBeLessThan(16_000);
});
