/** "3 Mar 2026, 19:30", as the person's own system writes it. */
export function formatWhen(time: number, timeStyle: 'short' | 'medium' = 'short'): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle });
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** "3 Mar 2026" */
export function formatDay(time: number): string {
  return DAY.format(time);
}
