import type { Work } from '../../../core/runtime.ts';
import { mergeLines } from './merge-lines.ts';

export interface Content {
  title: string;
  text: string;
}

// Prose merges in near-linear time, but thousands of repeated lines in a new order take quadratic time.
const timeLimitMs = 300;

function mergeWhole(base: string, current: string, proposed: string): string | undefined {
  if (current === base) return proposed;
  return proposed === base || proposed === current ? current : undefined;
}

/** Applies the changes from `base` to `proposed` on top of `current`. Undefined when they cannot both be kept. */
export async function merge(
  { withinTimeLimit }: Pick<Work, 'withinTimeLimit'>,
  base: Content,
  current: Content,
  proposed: Content,
): Promise<Content | undefined> {
  const title = mergeWhole(base.title, current.title, proposed.title);
  if (title === undefined) return undefined;
  const texts = [base.text, current.text, proposed.text] as const;
  const text = mergeWhole(...texts) ?? (await withinTimeLimit(() => mergeLines(...texts), timeLimitMs));
  return text === undefined ? undefined : { title, text };
}
