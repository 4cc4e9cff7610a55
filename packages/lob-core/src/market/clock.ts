/** The epoch second from which a zone's clock times of `day` (YYYY-MM-DD) count, at the offset in force at noon. */
export function midnightIn(timeZone: string, day: string): number {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  const offset = /[+-]\d\d:\d\d/.exec(format.format(Date.parse(`${day}T12:00Z`)))?.[0] ?? "Z";
  return Date.parse(`${day}T00:00${offset}`) / 1000;
}

export function isCalendarDay(day: string): boolean {
  const time = Date.parse(day);
  return Number.isFinite(time) && new Date(time).toISOString().slice(0, 10) === day;
}
