import type { Dialect } from '../store.ts';

const withoutValues: Record<Dialect, (column: string) => string> = {
  sqlite: (column) => `(select json_group_array(json_remove(value, '$.sealedValue')) from json_each(${column}))`,
  postgres: (column) => `(
    select coalesce(jsonb_agg(variable - 'sealedValue' order by place), '[]')::text
    from jsonb_array_elements(${column}::jsonb) with ordinality as variables (variable, place))`,
};

/** Moves a server's values to columns of their own. They come last, where SQLite need not read past them. */
export function sealedColumns(dialect: Dialect): string[] {
  return ['mcp_servers', 'agent_mcp_servers'].flatMap((table) => [
    `alter table ${table} add column sealed_headers text not null default '[]'`,
    `alter table ${table} add column sealed_env text not null default '[]'`,
    `update ${table} set
      sealed_headers = headers,
      sealed_env = env,
      headers = ${withoutValues[dialect]('headers')},
      env = ${withoutValues[dialect]('env')}`,
  ]);
}
