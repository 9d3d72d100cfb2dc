import { secretKey } from '../../generated/orchestration/limits.ts';

/** The pattern of a secret's key, without its `^` and `$`. */
const key = secretKey.pattern.source.slice(1, -1);
const reference = new RegExp(`\\$\\{(${key})\\}`, 'g');
const malformedReference = new RegExp(`\\$\\{(?!${key}\\})`);

/** The secrets that a value names as `${NAME}`, in order. */
export function referencesIn(value: string): string[] {
  return [...new Set(Array.from(value.matchAll(reference), ([, name = '']) => name))];
}

export function hasMalformedReference(value: string): boolean {
  return malformedReference.test(value);
}

/** Replaces each reference once. A reference inside a secret's value is not expanded. */
export function expandReferences(value: string, secretOf: (name: string) => string): string {
  return value.replace(reference, (_, name) => secretOf(name));
}
