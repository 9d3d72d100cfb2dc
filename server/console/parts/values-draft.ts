import { hasMalformedReference, referencesIn } from '../../../sdk/orchestration/rules/references.ts';
import { isValidKey, type ValueGroup } from '../../../sdk/orchestration/rules/server-fields.ts';
import { blankValue, type HiddenValue, straySpace } from './hidden-value.tsx';
import { miswrittenReference } from './slips.ts';

export interface ValueRow {
  id: number;
  name: string;
  /** The name that the row began with. */
  firstName: string;
  value: HiddenValue;
}

/** What is to become of a server's write-only values. */
export interface ValuesDraft {
  replace: boolean;
  /** The stored or inherited names that have been given a row. */
  knownNames: string[];
  rows: ValueRow[];
}

export const emptyDraft: ValuesDraft = { replace: true, knownNames: [], rows: [] };

/** Only a name that the user typed is trimmed. */
export const nameOf = ({ name, firstName }: ValueRow): string => (name === firstName ? name : name.trim());

const isFilled = (row: ValueRow): boolean => !!(nameOf(row) || row.value.text);

export const filledRows = ({ replace, rows }: ValuesDraft): ValueRow[] => (replace ? rows.filter(isFilled) : []);

export function withRows(draft: ValuesDraft, names: string[]): ValuesDraft {
  const nextId = (draft.rows.at(-1)?.id ?? 0) + 1;
  const added = names.map((name, index) => ({ id: nextId + index, name, firstName: name, value: blankValue }));
  return { ...draft, rows: [...draft.rows, ...added] };
}

/** Gives each name a row, also one that someone adds while the form is open, so that none is dropped unseen. */
export function withNames(draft: ValuesDraft, names: string[], canKeep: boolean): ValuesDraft {
  const { replace, knownNames, rows } = draft;
  const added = names.filter((name) => !knownNames.includes(name));
  if (added.length === 0) return draft;
  const isUntouched = knownNames.length === 0 && !rows.some(isFilled);
  return withRows(
    { replace: replace && !(canKeep && isUntouched), knownNames: [...knownNames, ...added], rows },
    added.filter((name) => !rows.some((row) => nameOf(row) === name)),
  );
}

/** The field to send: undefined keeps what is stored, and null clears it. */
export function valuesOf(draft: ValuesDraft): Record<string, string> | null | undefined {
  const rows = filledRows(draft);
  if (rows.length > 0) return Object.fromEntries(rows.map((row) => [nameOf(row), row.value.text]));
  return draft.replace && draft.knownNames.length > 0 ? null : undefined;
}

/** The secrets that a value can refer to. */
export interface KnownSecrets {
  keys: string[];
  /** Opens a form to add a missing secret. Only an orchestration has it, as only an orchestration refuses unknown secrets. */
  add?: ((key: string) => void) | undefined;
}

export const missingIn = (text: string, { keys }: KnownSecrets): string[] =>
  referencesIn(text).filter((key) => !keys.includes(key));

// The server checks all of these too, but cannot always say in which row.

export function nameProblem(group: ValueGroup, row: ValueRow, rows: ValueRow[]): string | undefined {
  const keyOf = (other: ValueRow): string => (group === 'headers' ? nameOf(other).toLowerCase() : nameOf(other));
  const name = nameOf(row);
  if (name === '') return 'Give this value a name.';
  if (rows.find((other) => keyOf(other) === keyOf(row)) !== row) return 'An earlier row has this name.';
  if (group === 'env')
    return name.includes('=') ? 'A name cannot hold “=”. Put the value in its own field.' : undefined;
  const hasValidCharacters = [...name].every((character) => isValidKey(group, character));
  return hasValidCharacters ? undefined : 'Use letters, digits and hyphens, with no space or colon.';
}

export function valueProblem(group: ValueGroup, text: string): string | undefined {
  if (hasMalformedReference(text)) {
    return 'Write a secret as ${NAME}, in capital letters, digits and underscores.';
  }
  return group === 'headers' && /[\r\n]/.test(text) ? 'A header cannot hold a line break.' : undefined;
}

/** What the server would take, but the user is unlikely to mean. */
export function valueDoubt(row: ValueRow, draft: ValuesDraft, secrets: KnownSecrets): string | undefined {
  const name = nameOf(row);
  const { text } = row.value;
  if (text === '' && draft.knownNames.includes(name)) {
    return `Enter ${name} again, or remove its row.`;
  }
  if (text === '') return 'This value is empty. Enter one, or remove its row.';
  const missing = secrets.add ? [] : missingIn(text, secrets);
  const doubts = [
    missing.length > 0 && `The agent has no secret ${missing.join(', ')}.`,
    miswrittenReference(text, secrets.keys),
    straySpace(text),
  ];
  return doubts.filter(Boolean).join(' ') || undefined;
}

/** The form's keys for a row's two inputs. The value's key is the field name that the server uses in a refusal. */
export const fieldKeysOf = (group: ValueGroup, row: ValueRow): Record<'name' | 'value', string> => ({
  name: `${group} row ${row.id}`,
  value: `${group}.${nameOf(row)}`,
});

export function problemsOf(
  group: ValueGroup,
  draft: ValuesDraft,
  secrets: KnownSecrets,
): Record<string, string | undefined> {
  const rows = filledRows(draft);
  return Object.fromEntries(
    rows.map((row) => {
      const fields = fieldKeysOf(group, row);
      const ofName = nameProblem(group, row, rows);
      if (ofName) return [fields.name, ofName];
      const doubt = row.value.isMeant ? undefined : valueDoubt(row, draft, secrets);
      return [fields.value, valueProblem(group, row.value.text) ?? doubt];
    }),
  );
}
