export const oauthTables: string[] = [
  'create table spent_grants (id text primary key, expires_at text not null)',
  'create index spent_grants_by_expiry on spent_grants (expires_at)',
];
