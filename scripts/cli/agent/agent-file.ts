import { createHash, scryptSync } from 'node:crypto';
import { existsSync } from 'node:fs';
import { inlineSchema } from '../../../openapi/lib/json-schema.ts';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { DataFile } from '../../../server/node/files/data-file.ts';
import { type Row, visiblePart } from './rows.ts';

/** The state at the last pull or push. It shows whether the file or the server has changed since. */
export interface SyncState {
  revision: string;
  servers: Record<string, string>;
  inherited: string;
}

export interface AgentFileData {
  agent: string;
  mcp_servers: Row[] | null;
  inherited?: unknown;
  synced: SyncState;
}

export type AgentFile = DataFile<AgentFileData>;

const text = { type: 'string' };

function schema(): object {
  const rows = inlineSchema(loadSpec('orchestration'), { $ref: '#/components/schemas/AgentMcpServerInputs' });
  const synced = {
    type: 'object',
    required: ['revision', 'servers', 'inherited'],
    properties: {
      revision: { ...text, pattern: '^\\w+$' },
      servers: { type: 'object', additionalProperties: text },
      inherited: text,
    },
  };
  return {
    type: 'object',
    additionalProperties: false,
    required: ['agent', 'mcp_servers', 'synced'],
    properties: {
      agent: { ...text, minLength: 1 },
      mcp_servers: { ...rows, type: ['array', 'null'] },
      inherited: {},
      synced,
    },
  };
}

export function readAgentFile(path: string): AgentFile | undefined {
  if (!existsSync(path)) return undefined;
  const file = new DataFile<AgentFileData>(path, schema());
  const names = rowsOf(file).map(({ name }) => name);
  const repeated = names.findIndex((name, index) => names.indexOf(name) < index);
  if (repeated >= 0) throw file.errorAt(['mcp_servers', repeated, 'name'], 'is used by an earlier server');
  return file;
}

export function rowsOf({ data }: AgentFile): Row[] {
  return data.mcp_servers ?? [];
}

export function digest(value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify(value ?? null))
    .digest('hex')
    .slice(0, 12);
}

function digestOfRow({ env, headers, ...row }: Row): string {
  const visible = digest(visiblePart(row));
  if (env === undefined && headers === undefined) return visible;
  // A slow hash, because the digest may stay in version control after the values have left the file.
  return `${visible}-${scryptSync(JSON.stringify({ env, headers }), visible, 6).toString('hex')}`;
}

export function digestsOf(rows: Row[]): SyncState['servers'] {
  return Object.fromEntries(rows.map((row) => [row.name, digestOfRow(row)]));
}

export interface LocalChanges {
  added: string[];
  changed: string[];
  removed: string[];
  inheritedEdited: boolean;
}

export function localChanges(file: AgentFile): LocalChanges {
  const { synced, inherited } = file.data;
  const [before, now] = [new Map(Object.entries(synced.servers)), new Map(Object.entries(digestsOf(rowsOf(file))))];
  return {
    added: [...now.keys()].filter((name) => !before.has(name)),
    // Taking values out of the file is no change: the server keeps what it stores.
    changed: [...now].filter(([name, sum]) => before.get(name)?.startsWith(sum) === false).map(([name]) => name),
    removed: [...before.keys()].filter((name) => !now.has(name)),
    inheritedEdited: digest(inherited) !== synced.inherited,
  };
}

export function describeChanges(changes: LocalChanges): string[] {
  const rows = (['added', 'changed', 'removed'] as const).flatMap((kind) =>
    changes[kind].map((name) => `${kind} ${name}`),
  );
  return changes.inheritedEdited ? [...rows, 'edited the inherited block'] : rows;
}
