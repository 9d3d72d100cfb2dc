import { sql } from 'kysely';
import { StartupError } from '../basics/startup-error.ts';
import { readMeta, writeMeta } from './meta.ts';
import { orchestrationTables } from './migrations/001-orchestration.ts';
import { brainfishTables } from './migrations/002-brainfish.ts';
import { oauthTables } from './migrations/003-oauth.ts';
import { rateWindowTables } from './migrations/004-rate-windows.ts';
import { reviewTables } from './migrations/005-review.ts';
import { teamSearch } from './migrations/006-team-search.ts';
import { sealedColumns } from './migrations/007-sealed-columns.ts';
import { turnTables } from './migrations/008-turns.ts';
import { documentOrder } from './migrations/009-document-order.ts';
import { agentDetails } from './migrations/010-agent-details.ts';
import type { Db, Dialect } from './store.ts';

/** A statement, or code for what SQL cannot say alike on both databases. */
type Step = string | ((db: Db) => Promise<void>);

/** A store's format is how many of these it has had. Once released, a migration never changes. */
function migrationsFor(dialect: Dialect): Step[][] {
  return [
    orchestrationTables,
    brainfishTables(dialect),
    oauthTables,
    rateWindowTables,
    reviewTables,
    teamSearch(dialect),
    sealedColumns(dialect),
    turnTables,
    documentOrder,
    agentDetails,
  ];
}

/** Whether the store exists, and is in this version's format. */
export async function isUpToDate(db: Db, dialect: Dialect): Promise<boolean> {
  const findMeta = {
    sqlite: sql`select 1 from sqlite_schema where name = 'meta'`,
    postgres: sql`select 1 where to_regclass('meta') is not null`,
  }[dialect];
  if ((await findMeta.execute(db)).rows.length === 0) return false;
  return Number(await readMeta(db, 'format')) === migrationsFor(dialect).length;
}

/** Brings a store up to date. Run it in a transaction, so that a crash leaves the old format whole. */
export async function migrate(db: Db, dialect: Dialect): Promise<void> {
  const migrations = migrationsFor(dialect);
  await sql`create table if not exists meta (name text primary key, value text not null)`.execute(db);
  const format = Number((await readMeta(db, 'format')) ?? 0);
  if (format > migrations.length) {
    throw new StartupError(
      `The store was written by a newer brainkit (format ${format}; this one reads up to ${migrations.length}). Upgrade brainkit.`,
    );
  }
  if (format === migrations.length) return;
  for (const step of migrations.slice(format).flat()) {
    await (typeof step === 'string' ? sql.raw(step).execute(db) : step(db));
  }
  await writeMeta(db, 'format', String(migrations.length));
}
