export interface Exposure {
  path: string;
  values: string[];
}

/** Values under a field with a write-only name, wherever in a body it is, and whatever the body's shape. */
export function exposedValues(body: unknown, writeOnlyNames: string[]): Exposure[] {
  const exposures: Exposure[] = [];
  // A list of its own, because a target's JSON may be nested deeper than the call stack allows.
  const pending = [{ value: body, path: '' }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { value, path } = next;
    for (const name of Object.keys(value ?? {})) {
      const inner: unknown = Object(value)[name];
      if (typeof inner !== 'object' || inner === null) continue;
      const innerPath = (Array.isArray(value) ? `${path}[]` : `${path}${path && '.'}${name}`).slice(0, 200);
      // A mask such as "***" gives nothing away.
      const values = writeOnlyNames.includes(name)
        ? Object.values(inner).filter((text): text is string => typeof text === 'string' && /\w/.test(text))
        : [];
      if (values.length > 0) exposures.push({ path: innerPath, values });
      else pending.push({ value: inner, path: innerPath });
    }
  }
  return exposures;
}
