import { tick } from 'svelte';

/**
 * Whether a field inside `area` holds a mistake, in which case it gets the focus. A rating that
 * cannot be read counts as none, so saving it would take the old one away.
 */
export async function showsMistake(area: HTMLElement | undefined): Promise<boolean> {
  await tick();
  const mistyped = area?.querySelector<HTMLElement>('[aria-invalid="true"]');
  mistyped?.focus();
  return Boolean(mistyped);
}
