const mask = '[redacted]';

// A shorter value, such as "1", is part of too many innocent words. It is masked only where it stands alone.
const shortestMaskedInText = 4;

/** Every string under a field of one of these names, at any depth. */
export function valuesOfFields(value: unknown, fields: string[], inside = false): string[] {
  if (typeof value === 'string') return inside ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, child]) =>
    valuesOfFields(child, fields, inside || fields.includes(key)),
  );
}

/** Copies a JSON value with the secrets masked in its strings. `keep` is a string to leave whole. */
export function redact<Value>(value: Value, secrets: string[], keep?: string): Value {
  // Longest first, so that a secret which holds another is masked whole.
  const spellings = secrets
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
  const maskText = (text: string): string =>
    spellings.reduce(
      (masked, secret) =>
        secret.length >= shortestMaskedInText || (secret && secret === masked)
          ? masked.replaceAll(secret, mask)
          : masked,
      text,
    );
  return JSON.parse(JSON.stringify([value]), (_, item) =>
    typeof item === 'string' && item !== keep ? maskText(item) : item,
  )[0];
}
