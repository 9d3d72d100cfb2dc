import { type FieldIssue, InvalidRequest, invalidField } from '../../../core/basics/errors.ts';

const deepestConfiguration = 32;

export function checkConfigurations(value: unknown, level = 1): void {
  if (typeof value === 'string' && value.includes('\0')) {
    throw invalidField('configurations', 'must not hold a NUL character', 'pattern');
  }
  // JSON.parse reads 1e999 as Infinity, which would be stored as null.
  if (typeof value === 'number' && !Number.isFinite(value))
    throw invalidField('configurations', 'holds a number that is too large');
  if (!value || typeof value !== 'object') return;
  if (level > deepestConfiguration) {
    throw invalidField('configurations', `is nested more than ${deepestConfiguration} levels deep`, 'maxDepth');
  }
  for (const part of Object.entries(value).flat()) checkConfigurations(part, level + 1);
}

export function checkUniqueUrls(files: { url: string }[]): void {
  const firstUse = new Map<string, number>();
  const issues: FieldIssue[] = [];
  for (const [index, { url }] of files.entries()) {
    const first = firstUse.get(url);
    if (first === undefined) firstUse.set(url, index);
    else
      issues.push({
        place: 'body',
        field: `files[${index}].url`,
        problem: `repeats files[${first}].url`,
        keyword: 'duplicate',
      });
  }
  if (issues.length > 0) throw new InvalidRequest(issues);
}
