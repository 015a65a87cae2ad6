// Calendar dates, written YYYY-MM-DD. They have no time or zone, and sort as text.

const DAY = 86_400_000;

function dayOf(date: string): Date {
  return new Date(`${date}T00:00:00Z`);
}

/** Whether it is YYYY-MM-DD, and a day that the calendar has. */
export function isDate(text: unknown): text is string {
  if (typeof text !== 'string' || !/^[1-9]\d{3}-\d\d-\d\d$/.test(text)) return false;
  return dayOf(text).getUTCDate() === Number(text.slice(8));
}

/** "Sat 4 Nov 2023" */
export function formatDay(date: string): string {
  const [weekday = '', day, month, year] = dayOf(date).toUTCString().split(' ');
  return `${weekday.slice(0, 3)} ${Number(day)} ${month} ${year}`;
}

export function daysLater(date: string, days: number): string {
  return new Date(dayOf(date).getTime() + days * DAY).toISOString().slice(0, 10);
}
