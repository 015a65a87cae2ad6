import type { PageSize } from '../../../src-shared/print/request/request';

export interface PagePlace extends PageSize {
  /** Counted from 1. */
  readonly number: number;
  readonly top: number;
}

export const PAGE_GAP = 20;

/** Pages one below another at one scale, at which the widest is `width` pixels wide. */
export function stackPages(sizes: readonly PageSize[], width: number): PagePlace[] {
  const scale = width / sizes.reduce((widest, size) => Math.max(widest, size.width), 1);
  let bottom = 0;
  return sizes.map((size, i) => {
    const top = bottom + PAGE_GAP;
    const height = Math.round(size.height * scale);
    bottom = top + height;
    return { number: i + 1, top, height, width: Math.round(size.width * scale) };
  });
}

/** The pages in view, or within half a view of it. */
export function pagesNear(places: readonly PagePlace[], top: number, height: number): PagePlace[] {
  return places.filter(
    (place) => place.top < top + height * 1.5 && place.top + place.height > top - height / 2,
  );
}
