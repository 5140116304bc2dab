// The reader's own days, written as YYYY-MM-DD.

export function dateOf(time: Date): string {
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Its noon, which no change of the clocks moves to another day. */
export function timeOf(date: string): Date {
  return new Date(`${date}T12:00`);
}

export function daysBefore(date: string, days: number): string {
  const time = timeOf(date);
  time.setDate(time.getDate() - days);
  return dateOf(time);
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (timeOf(date).getDay() + 6) % 7;
}
