import { invalidField } from '../../../core/basics/errors.ts';
import { sortKey, truncate } from '../names.ts';

export const deepestLevel = 32;
const summaryLength = 200;
// A request body holds 2 MB, and an update needs some room for its other fields.
const mostDocumentBytes = 2 * 2 ** 20 - 1024;

type Content = Record<'title' | 'text', string>;

function bytesAsJson({ title, text }: Content): number {
  return new TextEncoder().encode(JSON.stringify({ title, text })).length;
}

/** Whether a client could send this document back in one request. */
export function fitsInRequest(content: Content): boolean {
  return bytesAsJson(content) <= mostDocumentBytes;
}

/** Refuses to grow a document past what a client could send back. One that is already larger may shrink. */
export function checkGrowth(before: Content, after: Content): void {
  if (fitsInRequest(after) || bytesAsJson(after) <= bytesAsJson(before)) return;
  const field = after.text === before.text ? 'title' : 'text';
  throw invalidField(field, 'would make the document larger than 2 MB', 'maxLength');
}

/** Checks that a subtree of some height may go under the document whose lineage is given. */
export function checkPlacement(rootId: string, height: number, lineage: string[]): void {
  if (lineage.includes(rootId))
    throw invalidField('parentDocumentId', 'would make the document its own ancestor', 'cycle');
  if (lineage.length + height > deepestLevel) {
    throw invalidField('parentDocumentId', `would nest documents more than ${deepestLevel} levels deep`, 'maxDepth');
  }
}

function summaryOf(text: string): string {
  const prose = truncate(text, summaryLength * 5)
    .replace(/^#+ .*$/gm, '')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/[*`]/g, '');
  const opening = (prose.trim().split(/\n\s*\n/)[0] ?? '').replace(/\s+/g, ' ');
  return opening.length > summaryLength ? `${truncate(opening, summaryLength - 1)}…` : opening;
}

/** The title and the text, with the columns that follow from them. */
export function contentColumns(
  title: string,
  text: string,
): Record<'title' | 'title_key' | 'text' | 'summary', string> {
  return { title, title_key: sortKey(title), text, summary: summaryOf(text) };
}
