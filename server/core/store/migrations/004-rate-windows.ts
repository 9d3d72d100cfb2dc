export const rateWindowTables: string[] = [
  'create table rate_windows (token_id text primary key, started_at bigint not null, used integer not null)',
];
