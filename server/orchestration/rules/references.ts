const reference = /\$\{([A-Z][A-Z0-9_]*)\}/g;

/** The secrets that a value names as `${NAME}`, in order. */
export function referencesIn(value: string): string[] {
  return [...new Set(Array.from(value.matchAll(reference), ([, name = '']) => name))];
}

export function hasMalformedReference(value: string): boolean {
  return /\$\{(?![A-Z][A-Z0-9_]*\})/.test(value);
}
