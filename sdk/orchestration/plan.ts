import type { components } from '../generated/orchestration/schema.ts';
import { type Definition, isBlank } from './definition.ts';
import { referencesIn } from './rules/references.ts';
import { type ValueGroup, valueGroups } from './rules/server-fields.ts';

type Schemas = components['schemas'];
export type StoredServer = Schemas['McpServer'];

/** Server names, by what happened to them. */
export interface AppliedChanges {
  created: string[];
  updated: string[];
  /** Nothing visible differed, but its values were sent again because they cannot be compared. */
  resent: string[];
  unchanged: string[];
  removed: string[];
  /** Not in the list, and left alone because `prune` is off. */
  unlisted: string[];
}

/** What a run will do to one server. It holds names, such as `env.API_KEY`, and never a value. */
export interface PlannedChange {
  name: string;
  outcome: keyof AppliedChanges;
  /** The fields that differ from what is stored. */
  fields: string[];
  /** The secrets that its values refer to. */
  secrets: string[];
  /** The values that refer to no secret. Every member receives them as they are written. */
  literals: string[];
  /** The stored values that the change leaves out or empties. Nothing can read them back first. */
  dropped: string[];
}

function valuesOrNull(values: Definition[ValueGroup]): Record<string, string> | null {
  return values && Object.keys(values).length > 0 ? values : null;
}

/** The update that makes any stored server into the wanted one. `{}` would keep stored values, where `null` clears. */
export function fullUpdate(wanted: Definition): Required<Schemas['McpServerUpdate']> {
  const { url, command, args, env, headers, is_enabled = true, icon = null, icon_color = null } = wanted;
  return {
    url: url?.trim() ? url : null,
    command: command?.trim() ? command : null,
    args: args ?? [],
    env: valuesOrNull(env),
    headers: valuesOrNull(headers),
    is_enabled,
    icon,
    icon_color,
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** Of a stored value, the server shows the name, and the first secret that it refers to. */
function valuesLookAlike(wanted: Definition, stored: StoredServer, group: ValueGroup): boolean {
  const values = Object.entries(wanted[group] ?? {});
  const keys = stored[`${group}_keys`];
  return (
    values.length === keys.length &&
    values.every(([key, value]) => keys.includes(key) && referencesIn(value)[0] === referenceOf(stored, group, key))
  );
}

function referenceOf(stored: StoredServer, group: ValueGroup, key: string): string | undefined {
  return Object.entries(stored[`${group}_refs`] ?? {}).find(([name]) => name === key)?.[1];
}

export function differingFields(wanted: Definition, stored: StoredServer): string[] {
  const update = fullUpdate(wanted);
  const visible = ['url', 'command', 'args', 'is_enabled', 'icon', 'icon_color'] as const;
  return [
    ...visible.filter((field) => !isSame(update[field], stored[field])),
    ...valueGroups.filter((group) => !valuesLookAlike(wanted, stored, group)),
  ];
}

function storedFields(stored: StoredServer): string[] {
  return valueGroups.flatMap((group) => stored[`${group}_keys`].map((key) => `${group}.${key}`));
}

function valuesByField(wanted: Definition): Map<string, string> {
  const entries = valueGroups.flatMap((group) =>
    Object.entries(wanted[group] ?? {}).map(([key, value]) => [`${group}.${key}`, value] as const),
  );
  return new Map(entries);
}

/** One that refers to a secret counts too, because it may hold a literal beside the reference. */
export function droppedValues(stored: StoredServer, wanted: Definition): string[] {
  const values = valuesByField(wanted);
  return storedFields(stored).filter((field) => isBlank(values.get(field) ?? ''));
}

/** Those of the dropped values that are given, but blank, as in a template that nobody filled in. */
export function emptiedValues(stored: StoredServer, wanted: Definition): string[] {
  const values = valuesByField(wanted);
  return storedFields(stored).filter((field) => isBlank(values.get(field)));
}

function planFor(wanted: Definition, stored: StoredServer | undefined): PlannedChange {
  const values = Array.from(valuesByField(wanted), ([field, value]) => ({ field, secrets: referencesIn(value) }));
  const sent = {
    name: wanted.name,
    secrets: [...new Set(values.flatMap(({ secrets }) => secrets))],
    literals: values.filter(({ secrets }) => secrets.length === 0).map(({ field }) => field),
  };
  if (!stored) return { ...sent, outcome: 'created', fields: [], dropped: [] };
  const fields = differingFields(wanted, stored);
  const whenAlike = values.length > 0 ? 'resent' : 'unchanged';
  return {
    ...sent,
    outcome: fields.length > 0 ? 'updated' : whenAlike,
    fields,
    dropped: droppedValues(stored, wanted),
  };
}

/** One change for each wanted server, in order, and then one for each other stored server. */
export function planChanges(wanted: Definition[], stored: Map<string, StoredServer>, prune: boolean): PlannedChange[] {
  const names = new Set(wanted.map(({ name }) => name));
  const unlisted = [...stored.values()].filter(({ name }) => !names.has(name));
  return [
    ...wanted.map((server) => planFor(server, stored.get(server.name))),
    ...unlisted.map((server): PlannedChange => {
      const nothingSent = { name: server.name, fields: [], secrets: [], literals: [] };
      return prune
        ? { ...nothingSent, outcome: 'removed', dropped: storedFields(server) }
        : { ...nothingSent, outcome: 'unlisted', dropped: [] };
    }),
  ];
}

export function summarise(changes: PlannedChange[]): AppliedChanges {
  const summary: AppliedChanges = { created: [], updated: [], resent: [], unchanged: [], removed: [], unlisted: [] };
  for (const { outcome, name } of changes) summary[outcome].push(name);
  return summary;
}
