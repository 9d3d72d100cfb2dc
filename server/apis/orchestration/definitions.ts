import { flag } from '../../core/store/tables.ts';
import type { Definition, SealedDefinition, Variable } from './rules/definition.ts';
import type { DefinitionColumns, SealedColumns } from './tables.ts';
import type { Schemas } from './types.ts';

// A definition has the same columns, and shows the same fields, whether an orchestration or an agent owns it.

export const definitionColumns = ['name', 'url', 'command', 'args', 'env', 'headers', 'is_enabled'] as const;
export const sealedColumns = ['sealed_env', 'sealed_headers'] as const;

function withoutValues(variables: Variable[]): Variable[] {
  return variables.map(({ name, references, isEmpty, stamp }) => ({ name, references, isEmpty, stamp }));
}

export function toColumns(definition: SealedDefinition): DefinitionColumns & SealedColumns {
  const { name, url, command, args, env, headers, is_enabled } = definition;
  return {
    name,
    url,
    command,
    args: JSON.stringify(args),
    env: JSON.stringify(withoutValues(env)),
    headers: JSON.stringify(withoutValues(headers)),
    is_enabled: flag(is_enabled),
    sealed_env: JSON.stringify(env),
    sealed_headers: JSON.stringify(headers),
  };
}

export type SealedValues = Pick<SealedDefinition, 'env' | 'headers'>;

export function fromSealedColumns({ sealed_env, sealed_headers }: SealedColumns): SealedValues {
  return { env: JSON.parse(sealed_env), headers: JSON.parse(sealed_headers) };
}

export function fromColumns({ name, url, command, args, env, headers, is_enabled }: DefinitionColumns): Definition {
  return {
    name,
    url,
    command,
    args: JSON.parse(args),
    env: JSON.parse(env),
    headers: JSON.parse(headers),
    is_enabled: is_enabled === 1,
  };
}

function firstReferences(variables: Variable[]): Record<string, string> {
  return Object.fromEntries(variables.flatMap(({ name, references: [first] }) => (first ? [[name, first]] : [])));
}

export function presentDefinition(definition: Definition): Schemas['AgentMcpServer'] {
  const { name, url, command, args, is_enabled, env, headers } = definition;
  return {
    name,
    url,
    command,
    args,
    is_enabled,
    env_refs: firstReferences(env),
    env_keys: env.map((variable) => variable.name),
    headers_refs: firstReferences(headers),
    headers_keys: headers.map((variable) => variable.name),
  };
}
