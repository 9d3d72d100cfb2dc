import type { Values } from './model.ts';

export const referenceOpener = '${';
const referencePattern = /\$\{([A-Za-z_]\w*)\}/g;

export function referencedSecrets(value: string): string[] {
  return Array.from(value.matchAll(referencePattern), ([, name = '']) => name);
}

export function hasMalformedReference(value: string): boolean {
  return value.split(referenceOpener).length - 1 !== referencedSecrets(value).length;
}

/** Maps each key whose value has a reference to the first secret that it names. */
export function secretsByKey(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      referencedSecrets(value)
        .slice(0, 1)
        .map((secret) => [key, secret]),
    ),
  );
}
