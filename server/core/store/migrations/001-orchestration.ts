const definitionColumns = `
  name text not null,
  url text,
  command text,
  args text not null,
  env text not null,
  headers text not null,
  is_enabled integer not null`;

export const orchestrationTables: string[] = [
  'create table owners (id text primary key, kind text not null, name text not null, unique (kind, name))',
  `create table tokens (
    id text primary key,
    hash text not null unique,
    kind text not null,
    owner_id text not null references owners (id),
    agent_id text,
    scopes text not null,
    is_demo integer not null,
    created_at text not null,
    revoked_at text)`,
  'create index tokens_by_demo on tokens (is_demo)',
  `create table orchestrations (
    id text primary key,
    group_id text not null references owners (id),
    name text not null,
    description text,
    secrets_updated_at text,
    created_at text not null,
    updated_at text not null)`,
  'create index orchestrations_by_group on orchestrations (group_id, created_at, id)',
  `create table agents (
    id text primary key,
    group_id text not null references owners (id),
    title text not null,
    runtime_kind text not null,
    created_at text not null,
    updated_at text not null)`,
  'create index agents_by_group on agents (group_id, created_at, id)',
  `create table connections (
    agent_id text not null references agents (id) on delete cascade,
    name text not null,
    primary key (agent_id, name))`,
  `create table memberships (
    orchestration_id text not null references orchestrations (id) on delete cascade,
    agent_id text not null references agents (id) on delete cascade,
    position integer not null,
    primary key (orchestration_id, agent_id))`,
  'create index memberships_by_agent on memberships (agent_id)',
  `create table secrets (
    orchestration_id text not null references orchestrations (id) on delete cascade,
    key text not null,
    sealed_value text not null,
    primary key (orchestration_id, key))`,
  `create table mcp_servers (
    id text primary key,
    orchestration_id text not null references orchestrations (id) on delete cascade,
    ${definitionColumns},
    icon text,
    icon_color text,
    created_at text not null,
    updated_at text not null,
    unique (orchestration_id, name))`,
  `create table agent_mcp_servers (
    agent_id text not null references agents (id) on delete cascade,
    position integer not null,
    ${definitionColumns},
    primary key (agent_id, name))`,
];
