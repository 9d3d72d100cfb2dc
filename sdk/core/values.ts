export type Values = Record<string, unknown>;

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object that is only its fields, unlike a `Map`, a `Date` or a promise. It may come from another realm. */
export function isPlainObject(value: unknown): value is Values {
  return /^\[object (Object|Module)]$/.test(Object.prototype.toString.call(value));
}

/** An object that is no instance of a class, in any realm. */
export function isLiteralObject(value: unknown): value is Values {
  return isRecord(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
}

/** The fields of a value that should be an object. Anything else has none. */
export function fieldsOf(value: unknown): Values {
  return isRecord(value) ? value : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

const longestText = 2000;

/** Cuts a server's text to a length that suits an error's message. */
export function shorten(text: string): string {
  return text.length > longestText ? `${text.slice(0, longestText)}…` : text;
}

/** The value at a dotted path, such as `pagination.total`. */
export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => fieldsOf(value)[key], root);
}

/** The parsed value, or the text itself when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The same type, where each optional field also takes `undefined`, as `exactOptionalPropertyTypes` needs. */
export type AllowUndefined<Value> = Value extends (infer Item)[]
  ? AllowUndefined<Item>[]
  : Value extends object
    ? string extends keyof Value
      ? Value
      : { [Key in keyof Value]: AllowUndefined<Value[Key]> | (undefined extends Value[Key] ? undefined : never) }
    : Value;
