import { CannotTell, flagOf, textOf } from './drafts.ts';
import type { Fields } from './front-matter.ts';

/** The fields that give each of a page's dates. The first that is set counts. */
export interface DateFields {
  start: string[];
  end: string[];
}

export const usualDateFields: DateFields = {
  start: ['publishdate', 'pubdate', 'published', 'date'],
  end: ['expirydate', 'unpublishdate'],
};

const namesZone = /\d:\d\d(?:\.\d+)? *(?:[ap]m *)?(?:[+-]\d\d|(?![ap]m)[a-z])/i;

/** What a clock in a zone shows, as if it were in UTC. */
function wallClock(now: Date, timeZone: string): number {
  try {
    return timeZone === 'UTC' ? now.getTime() : Date.parse(`${now.toLocaleString('sv', { timeZone })}Z`);
  } catch {
    throw new CannotTell(`the site's time zone, ${JSON.stringify(timeZone)}, is not known`);
  }
}

/** Positive for a time to come, and NaN for text that is no date. A time with no zone of its own is in `timeZone`. */
export function timeUntil(date: string, timeZone = 'UTC'): number {
  // The real time, because a sandbox dates its seed on a fixed day in the past.
  const now = new Date();
  if (namesZone.test(date)) return Date.parse(date) - now.getTime();
  return Date.parse(`${date.replace(/(?<=\d)T(?=\d)/, ' ')} UTC`) - wallClock(now, timeZone);
}

/** Whether a page is not due yet, or has expired. */
export function isOutOfDate(fields: Fields, { start, end }: DateFields, timeZone?: string): boolean {
  const untilFirst = (names: string[]): number => {
    const name = names.find((each) => textOf(fields[each]) && flagOf(fields[each]) === undefined);
    const time = name ? timeUntil(textOf(fields[name]) ?? '', timeZone) : 0;
    if (Number.isNaN(time)) throw new Error(`its \`${name}\` must be a date, such as 2030-01-31`);
    return time;
  };
  return untilFirst(start) > 0 || untilFirst(end) < 0;
}
