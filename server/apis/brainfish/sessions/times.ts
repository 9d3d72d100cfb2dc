import { type FieldIssue, InvalidRequest } from '../../../core/basics/errors.ts';
import { parseIsoTime } from '../../../core/times.ts';

/** Both ends count. They are ISO text, as stored times are. */
export interface TimeRange {
  from: string;
  to: string;
}

// Times compare as text, which holds only while a year has four digits.
const [earliest, latest] = [Date.parse('0000-01-01T00:00:00Z'), Date.parse('9999-12-31T23:59:59.999Z')];

function storedTime(milliseconds: number): string {
  return new Date(Math.min(Math.max(milliseconds, earliest), latest)).toISOString();
}

export function rangeOfMilliseconds({ from, to }: Record<keyof TimeRange, number>): TimeRange {
  return { from: storedTime(Math.ceil(from)), to: storedTime(Math.floor(to)) };
}

export function rangeOfDates(dates: { fromDate?: string; toDate?: string }, place: FieldIssue['place']): TimeRange {
  const read = (field: keyof typeof dates, fallback: number): number => {
    const text = dates[field];
    const time = text === undefined ? fallback : parseIsoTime(text);
    if (time !== undefined) return time;
    // The format check lets 30 February through, and a leap second.
    const problem = 'must be a time such as 2026-01-05T09:00:00Z';
    throw new InvalidRequest([{ place, field, problem, keyword: 'format' }]);
  };
  return rangeOfMilliseconds({ from: read('fromDate', earliest), to: read('toDate', latest) });
}
