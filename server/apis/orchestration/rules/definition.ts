import { hasMalformedReference, referencesIn } from '../../../../sdk/orchestration/rules/references.ts';
import { valueGroups } from '../../../../sdk/orchestration/rules/server-fields.ts';
import { refuse } from '../errors.ts';
import { destinationProblem } from './destination.ts';

/** One `env` or header entry. Its references are kept in the clear, so that a read decrypts nothing. */
export interface Variable {
  name: string;
  references: string[];
  /** Left out unless the value is empty. Release 0.1.0 did not record it. */
  isEmpty?: true | undefined;
  /** New with each write, so that a revision follows a value without revealing it. */
  stamp: string;
}

export interface SealedVariable extends Variable {
  sealedValue: string;
}

/** A server as an orchestration or an agent defines it. */
export interface Definition {
  name: string;
  url: string | null;
  command: string | null;
  args: string[];
  env: Variable[];
  headers: Variable[];
  is_enabled: boolean;
}

/** A definition with its encrypted values, which are loaded only to write or to deliver them. */
export interface SealedDefinition extends Definition {
  env: SealedVariable[];
  headers: SealedVariable[];
}

type Values = Record<string, string> | null | undefined;

export interface DefinitionChange {
  url?: string | null;
  command?: string | null;
  args?: string[] | null;
  env?: Values;
  headers?: Values;
  is_enabled?: boolean;
}

export interface Sealer {
  vault: { seal(value: string): string };
  ids: { uuid(): string };
}

export function emptyDefinition(name: string): SealedDefinition {
  return { name, url: null, command: null, args: [], env: [], headers: [], is_enabled: true };
}

/** Orders by code unit, which no locale or database changes. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

function mergeVariables(stored: SealedVariable[], values: Values, sealer: Sealer): SealedVariable[] {
  if (values === null) return [];
  const entries = Object.entries(values ?? {});
  if (entries.length === 0) return stored;
  const stamp = sealer.ids.uuid();
  return entries
    .map(([name, value]) => ({
      name,
      references: referencesIn(value),
      isEmpty: value === '' || undefined,
      sealedValue: sealer.vault.seal(value),
      stamp,
    }))
    .sort(byName);
}

// A form sends an empty field where it means none.
function mergeTransport(stored: string | null, sent: string | null | undefined): string | null {
  if (sent === undefined) return stored;
  return sent?.trim() ? sent : null;
}

export function applyChange(stored: SealedDefinition, change: DefinitionChange, sealer: Sealer): SealedDefinition {
  return {
    name: stored.name,
    url: mergeTransport(stored.url, change.url),
    command: mergeTransport(stored.command, change.command),
    args: change.args === undefined ? stored.args : (change.args ?? []),
    env: mergeVariables(stored.env, change.env, sealer),
    headers: mergeVariables(stored.headers, change.headers, sealer),
    is_enabled: change.is_enabled ?? stored.is_enabled,
  };
}

/** The `env` and header values that a change writes, each with its field's name. */
export function writtenValues(change: DefinitionChange): { field: string; value: string }[] {
  return valueGroups.flatMap((group) =>
    Object.entries(change[group] ?? {}).map(([name, value]) => ({ field: `${group}.${name}`, value })),
  );
}

// In the checks below, `at` is where the server sits in the body, such as `mcp_servers[2].`.

export function checkTransport({ url, command }: Definition, at = ''): void {
  if (url === null && command === null) throw refuse('transport_required', `${at}url or ${at}command is required`);
}

export function checkSyntax(change: DefinitionChange, at = ''): void {
  for (const field of ['url', 'command', 'args'] as const) {
    if ([change[field]].flat().some((text) => text?.includes('${'))) {
      throw refuse('reference_not_allowed', `${at}${field} must not hold a secret reference; only env and headers can`);
    }
  }
  const headerNames = Object.keys(change.headers ?? {}).map((name) => name.toLowerCase());
  if (new Set(headerNames).size < headerNames.length) {
    throw refuse('invalid_value', `${at}headers names one header twice, in different letter case`);
  }
  const malformed = writtenValues(change).find(({ value }) => hasMalformedReference(value));
  if (malformed) throw refuse('invalid_secret_reference', `${at}${malformed.field} holds a malformed secret reference`);
}

export function checkDestination(url: string, allowList: string[], at = ''): void {
  const problem = destinationProblem(url, allowList);
  if (problem) throw refuse('invalid_destination', `${at}url ${problem}`);
}
