import { type DefinitionColumns, flag } from '../db/tables.ts';
import type { Definition, Variable } from './rules/definition.ts';
import type { Schemas } from './types.ts';

// A definition has the same columns, and shows the same fields, whether an orchestration or an agent owns it.

export function toColumns({ name, url, command, args, env, headers, is_enabled }: Definition): DefinitionColumns {
  return {
    name,
    url,
    command,
    args: JSON.stringify(args),
    env: JSON.stringify(env),
    headers: JSON.stringify(headers),
    is_enabled: flag(is_enabled),
  };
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
