export const agentDetails: string[] = [
  'alter table agents add column revision integer not null default 1',
  "alter table agents add column details text not null default '{}'",
  "alter table orchestrations add column details text not null default '{}'",
  `create table agent_secrets (
    agent_id text not null references agents (id) on delete cascade,
    key text not null,
    sealed_value text not null,
    primary key (agent_id, key))`,
];
