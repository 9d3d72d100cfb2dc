import type { Values } from '../../../sdk/core/values.ts';
import type { Runtime } from '../../core/runtime.ts';
import type { Seed } from '../../core/sandbox/seed.ts';
import type { Tables } from '../../core/store/tables.ts';
import { openInsides } from '../sandbox.ts';

/** A stored row, without what differs from one run to the next. */
export interface Row {
  table: string;
  id: unknown;
  /** False for what is in the trash, and for a row that only orders others. */
  isLive: boolean;
  content: Values;
}

/** Whether a table holds what a job wrote. The rest are indexes, histories and the traces that questions leave. */
const isContent: Record<keyof Tables, boolean> = {
  agent_mcp_servers: true,
  agent_secrets: true,
  agents: true,
  catalog_files: true,
  catalogs: true,
  collections: true,
  connections: true,
  document_order: true,
  documents: true,
  mcp_servers: true,
  memberships: true,
  orchestrations: true,
  secrets: true,
  suggestions: true,
  tasks: true,
  tokens: true,
  conversations: false,
  document_revisions: false,
  meta: false,
  owners: false,
  passages: false,
  rate_windows: false,
  session_insights: false,
  spent_grants: false,
  turns: false,
};

const tables = (Object.keys(isContent) as (keyof Tables)[]).filter((table) => isContent[table]);
/** These say how a row came to be, or follow from other columns. */
const bookkeeping = /^(id|url_id|summary|fingerprint|position)$|(created|updated)_at$|revision$|_count$/;

function contentOf(row: Values, table: string, { vault }: Runtime): Values {
  const plain = (column: string, value: unknown): unknown => {
    if (column.endsWith('_at') || column === 'deleted_with') return value !== null;
    if (column === 'sealed_value') return vault.open(String(value));
    if (!column.startsWith('sealed_')) return value;
    return JSON.stringify(JSON.parse(String(value), (key, item) => (key === 'sealedValue' ? vault.open(item) : item)));
  };
  const columns = Object.entries(row).filter(([column]) => table === 'document_order' || !bookkeeping.test(column));
  return Object.fromEntries(columns.map(([column, value]) => [column, plain(column, value)]));
}

export function readRows(runtime: Runtime): Promise<Row[]> {
  return runtime.store.read(async (db) => {
    const rows: Row[] = [];
    for (const table of tables) {
      for (const row of (await db.selectFrom(table).selectAll().execute()) as Values[]) {
        const isLive = table !== 'document_order' && !row.deleted_with;
        rows.push({ table, id: row.id, isLive, content: contentOf(row, table, runtime) });
      }
    }
    return rows;
  });
}

export async function seededRows(seed: Seed | undefined): Promise<Row[]> {
  const { core, close } = await openInsides({ seed });
  return readRows(core.runtime).finally(close);
}
