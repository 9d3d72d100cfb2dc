import type { Values } from '../../../../sdk/core/values.ts';
import type { RunRecord } from '../run.ts';

/** Each value that a job sent or ended with, by its place. */
export type Effects = Map<string, unknown>;

/** `isLeftOut` passes over a field of an object. */
export function effectsOf(
  { calls, result, error }: RunRecord,
  isLeftOut?: (name: string, owner: Values) => boolean,
): Effects {
  const effects: Effects = new Map([
    ['result', JSON.parse(result ?? 'null')],
    ['error', Object(error).message],
  ]);
  for (const { operation, position, request } of calls) {
    effects.set(`${operation.operationId} ${position}`, JSON.parse(request));
  }
  for (const [place, value] of effects) {
    if (typeof value !== 'object' || value === null) continue;
    effects.set(place, '{}');
    for (const [name, inner] of Object.entries(value)) {
      if (!isLeftOut?.(name, value as Values)) effects.set(`${place}/${name}`, inner);
    }
  }
  return effects;
}

/** Whether two runs differ in a place where the `alike` runs agree. Any other place holds a time, or is random. */
export function differ(one: Effects, other: Effects, alike: Effects[]): boolean {
  const isSteady = (place: string): boolean => new Set(alike.map((effects) => effects.get(place))).size === 1;
  return [...one.keys(), ...other.keys()].some((place) => one.get(place) !== other.get(place) && isSteady(place));
}
