import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { listAt } from '../../../engine/http/json.ts';
import { jsonResponse, misstates } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import type { Behaviour } from '../../proxy/proxy.ts';
import {
  atPaths,
  formatsTimes,
  objectsIn,
  rewritesResponse,
  rewritesSuccess,
  together,
  without,
} from '../../proxy/rewrites.ts';

const givesServers = 'listMcpServers|createMcpServer|updateMcpServer|listInheritedMcpServers';

/** Changes the object that a route gives, or each one in the list at `key`. */
function changesEach(key: string, change: (object: Values) => Values): Behaviour {
  const edit = (object: Values): Values => ({ ...object, ...change(object) });
  return rewritesSuccess((body) => (key in body ? { ...body, [key]: objectsIn(body[key]).map(edit) } : edit(body)));
}

function reversed(list: unknown): unknown {
  return Array.isArray(list) ? list.toReversed() : list;
}

export const shapeLiberties: Liberty[] = [
  liberty(
    "a server's id is a prefixed string, and its URL comes back in normal form",
    "The orchestration guide gives a server's id no format, and no route takes it. It says which URLs are refused, and not that the others keep their spelling.",
    givesServers,
    changesEach('servers', ({ id, url }) => ({
      id: `mcp_${String(id).replaceAll('-', '')}`,
      url: typeof url === 'string' && URL.parse(url) ? new URL(url).href : url,
    })),
  ),
  liberty(
    'timestamps have microseconds and no zone',
    'The orchestration guide names created_at and updated_at, and gives them no format.',
    '.*',
    atPaths(
      /^\/v2\/(?!kit\/)/,
      formatsTimes((utc) => utc.replace('Z', '000')),
    ),
  ),
  liberty(
    'timestamps are whole seconds at +00:00, so a quick edit leaves updated_at as it was',
    'The orchestration guide does not say how fine a timestamp is.',
    '.*',
    atPaths(
      /^\/v2\/(?!kit\/)/,
      formatsTimes((utc) => utc.replace(/\.\d+Z/, '+00:00')),
    ),
  ),
  liberty(
    'text that was never set is empty, and updated_at is null until the first edit',
    "The orchestration guide lists a server's fields. Apart from args, it does not say what an unset one holds.",
    givesServers,
    changesEach('servers', (server) => ({
      ...Object.fromEntries(['url', 'command', 'icon', 'icon_color'].map((key) => [key, server[key] ?? ''])),
      updated_at: server.updated_at === server.created_at ? null : server.updated_at,
    })),
  ),
  liberty(
    'servers, variable names and secret keys come in the opposite order',
    "Neither the orchestration guide nor the vendor's API reference gives any list an order.",
    `${givesServers}|listSecrets|updateSecrets`,
    together(
      misstates('', ({ servers, keys }) => ({ servers: reversed(servers), keys: reversed(keys) })),
      changesEach('servers', (server) => ({
        env_keys: reversed(server.env_keys),
        headers_keys: reversed(server.headers_keys),
      })),
    ),
  ),
  liberty(
    'the inherited read gives no warnings, has another kind of source, and has no source when nothing can be inherited',
    'The orchestration guide reports double membership through ambiguous. It gives no warning and no value of kind, and lets source be null.',
    'listInheritedMcpServers',
    misstates('', ({ source, warnings, servers }) => {
      const isBarred = objectsIn(warnings).length > 0 && objectsIn(servers).length === 0;
      return { warnings: [], source: source && !isBarred ? { ...fieldsOf(source), kind: 'team_orchestration' } : null };
    }),
  ),
  liberty(
    'the inherited read leaves out a server that the orchestration has disabled',
    'The orchestration guide says what a disabled server on the agent does, and nothing of one on the orchestration.',
    'listInheritedMcpServers',
    misstates('', ({ servers }) => ({ servers: objectsIn(servers).filter(({ is_enabled }) => is_enabled) })),
  ),
  liberty(
    'the list of orchestrations leaves out members, edges and triggers',
    "The vendor's API reference says that the list does not inline them.",
    'listOrchestrations',
    misstates('items', without('members', 'edges', 'triggers')),
  ),
  liberty(
    'an agent has its secrets in plain text, and none of the fields that only the reference server sends',
    "The vendor's API reference lists an agent's fields so, and describes mcp_servers only as input.",
    '(list|create|get|update)Agents?',
    changesEach('items', ({ mcp_servers, secret_keys }) => ({
      ...without('group_id', 'updated_at', 'description', 'revision', 'secret_keys'),
      secrets: Object.fromEntries([secret_keys].flat().map((key) => [key, 'a value in plain text'])),
      mcp_servers: objectsIn(mcp_servers).map((server) => ({
        ...server,
        ...without('env_keys', 'env_refs', 'headers_keys', 'headers_refs'),
      })),
    })),
  ),
  liberty(
    'inherited secrets come in the opposite order, and a key in conflict is also listed as inherited',
    "The vendor's API reference gives the keys no order, and does not say that the two lists have no key in common.",
    'listInheritedSecrets',
    misstates('', ({ inherited, conflicts }) => ({
      inherited: [
        ...objectsIn(inherited).toReversed(),
        ...objectsIn(conflicts).map((conflict) => ({
          key: conflict.key,
          orchestration_id: listAt(conflict, 'orchestration_ids')[0],
          orchestration_name: listAt(conflict, 'orchestration_names')[0],
        })),
      ],
    })),
  ),
  liberty(
    'making an orchestration or an agent answers 200, and deleting them answers other flags and 204',
    "The vendor's API reference gives these routes no status. It says only that deleting an orchestration gives a map of booleans.",
    '(create|delete)(Orchestration|Agent)',
    rewritesResponse((response, { method, url }) => {
      if (response.status >= 300) return response;
      if (method === 'POST') return { ...response, status: 200 };
      return url.startsWith('/v2/agents/') ? jsonResponse(204) : jsonResponse(200, { ok: true, had_triggers: false });
    }),
  ),
];
