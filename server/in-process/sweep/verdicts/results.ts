import { without } from '../groups.ts';
import { unfinishedText } from '../trials.ts';

/** A job's result, with the order of its lists and the digits in its texts left out. */
interface Outline {
  /** Each value's place, and each word, flag and null with its place. */
  marks: string[];
  /** The numbers in each place, added up. */
  sums: Map<string, number>;
  /** How often a text says 0, as in "0 failed". */
  zeros: number;
}

function outlineOf(json: string): Outline {
  const leaves: { place: string; value: unknown }[] = [{ place: '', value: JSON.parse(json) }];
  const outline: Outline = { marks: [], sums: new Map(), zeros: 0 };
  const { marks, sums } = outline;
  for (const { place, value } of leaves) {
    marks.push(place);
    if (typeof value === 'number') sums.set(place, (sums.get(place) ?? 0) + value);
    else if (typeof value === 'string') {
      for (const [word] of value.matchAll(/\p{L}+/gu)) if (word !== unfinishedText) marks.push(`${place} ${word}`);
      outline.zeros += value.match(/(?<!\.)\b0\b(?!\.\d)/g)?.length ?? 0;
    } else if (typeof value !== 'object' || value === null) marks.push(`${place} ${value}`);
    else {
      const isList = Array.isArray(value);
      for (const [key, item] of Object.entries(value))
        leaves.push({ place: `${place}/${isList ? '' : key}`, value: item });
    }
  }
  return outline;
}

/**
 * Whether a result is that of the runs with no fault, with a part taken out or a count lowered. Anything that is added
 * or raised is taken for a sign of the failure.
 */
export function isSilentlyLess(result: string | undefined, faultless: (string | undefined)[]): boolean {
  const [actual, expected, again] = [result, ...faultless].map((json) => (json ? outlineOf(json) : undefined));
  if (!actual || !expected || !again) return false;
  if (without(actual.marks, expected.marks, String).length > 0 || actual.zeros < expected.zeros) return false;
  // A number that differs between the runs with no fault is a time or a duration.
  const counts = [...expected.sums].filter(([place, sum]) => again.sums.get(place) === sum);
  const changes = counts.map(([place, sum]) => (actual.sums.get(place) ?? 0) - sum);
  if (changes.some((change) => change > 0)) return false;
  return actual.marks.length < expected.marks.length || changes.some((change) => change < 0);
}
