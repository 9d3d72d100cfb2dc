import type { Secret } from '../http/redactor.ts';

interface Entry {
  about: string;
  /** Another entry that this one makes no sense without. */
  requires?: string;
}

export interface TokenEntry extends Entry {
  section: 'tokens';
  /** The environment variable that `--init` suggests, and that a `curl` line shows. */
  variable: string;
  demo?: string;
  /** The header that carries it, when it goes beside a bearer token and is not one itself. */
  header?: string;
  /** The main token has the same rights, so a config may give it here too. */
  mayBeMain?: boolean;
  /** A store that holds an older copy of the demo data does not know it. */
  isOptionalInDemo?: boolean;
}

export interface FactEntry extends Entry {
  section: 'ids' | 'given';
  /** Its JSON Schema, and the value that `--init` shows. */
  schema: object;
  placeholder: string;
  demo?: unknown;
  /** What is wrong with a value that fits the schema. */
  problemWith?(value: unknown): string | undefined;
  /** The optional operation that it is for. Where that is not served, there is no point in asking for it. */
  isFor?: string;
}

/** One entry that a config can have. Names are unique across the sections, and across the APIs. */
export type InputEntry = TokenEntry | FactEntry;
export type InputEntries = Record<string, InputEntry>;

/** What the user knows about a target. */
export interface Inputs {
  tokens: Partial<Record<string, Secret>>;
  ids: Partial<Record<string, string>>;
  given: Record<string, unknown>;
  /** Sent with every request. */
  headers: Record<string, Secret>;
}

export function inputValue({ tokens, ids, given }: Inputs, name: string): unknown {
  return tokens[name]?.value ?? ids[name] ?? given[name];
}

export function demoInputsOf(entries: InputEntries): Inputs {
  const inputs: Inputs = { tokens: {}, ids: {}, given: {}, headers: {} };
  for (const [name, entry] of Object.entries(entries)) {
    if (entry.demo === undefined) continue;
    if (entry.section === 'tokens') inputs.tokens[name] = { value: entry.demo, variable: entry.variable };
    else inputs[entry.section][name] = entry.demo;
  }
  return inputs;
}
