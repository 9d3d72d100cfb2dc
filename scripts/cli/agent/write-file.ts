import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit, type YAMLMap } from 'yaml';
import { messageOf, StartupError } from '../../../server/core/basics/startup-error.ts';
import { Destination } from '../../../server/node/files/destination.ts';
import { type AgentFile, digest, digestsOf, readAgentFile, rowsOf, type SyncState } from './agent-file.ts';
import { type Row, type Tools, visiblePart } from './rows.ts';

const template = `agent: ''

# The agent's own servers. Edit them, then run \`brainkit agent push\`.
# Values are never pulled. Add \`env\` or \`headers\` to a server to replace them, or set either to null to clear it.
mcp_servers: []

# INHERITED, READ-ONLY. These belong to the orchestration, and an edit here is not applied anywhere.
# To override one, add a server of its name above. To suppress it, add one with \`is_enabled: false\`.
inherited: {}

# Written by brainkit, to tell your edits from other people's.
synced: {}
`;

function save(destination: Destination, document: Document, synced: SyncState): void {
  document.set('synced', document.createNode(synced));
  destination.write(document.toString({ lineWidth: 0 }));
}

/** Removes keys from a row. Their comments move above it. */
function dropKeys(node: YAMLMap, isStale: (key: string, value: unknown) => boolean): void {
  const comments = [node.commentBefore];
  for (const [key, value] of Object.entries(node.toJSON())) {
    const pair = node.items.find((item) => String(item.key) === key);
    if (!pair || !isStale(key, value)) continue;
    for (const part of [pair.key, pair.value].filter(isNode)) {
      visit(part, { Node: (_key, { commentBefore, comment }) => void comments.push(commentBefore, comment) });
    }
    node.delete(key);
  }
  node.commentBefore = comments.filter(Boolean).join('\n') || undefined;
}

function noteStoredNames(node: YAMLMap, { env_keys, headers_keys }: Tools['mcp_servers'][number]): void {
  const name = node.get('name', true);
  if (!isScalar(name) || (name.comment && !name.comment.startsWith(' stored '))) return;
  const groups = Object.entries({ env: env_keys, headers: headers_keys }).filter(([, keys]) => keys.length > 0);
  const note = groups.map(([group, keys]) => ` stored ${group}: ${keys.join(', ')}`).join(';');
  name.comment = note.replace(/[\p{Cc}\u2028\u2029]/gu, ' ') || undefined;
}

/** Writes what the server has. An earlier file is edited in place, so that its comments stay. */
export function writePulled(
  destination: Destination,
  agent: string,
  tools: Tools,
  earlier: AgentFile | undefined,
): void {
  const document: Document = earlier?.document ?? parseDocument(template);
  const oldList = document.get('mcp_servers');
  const list = isSeq(oldList) ? oldList : document.createNode<Row[]>([]);
  const oldNodes = new Map((earlier ? rowsOf(earlier) : []).map(({ name }, index) => [name, list.items[index]]));
  list.flow = false;
  list.items = tools.mcp_servers.map((server) => {
    const old = oldNodes.get(server.name);
    const node: YAMLMap = isMap(old) ? old : (document.createNode({}) as YAMLMap);
    const fields: Record<string, unknown> = visiblePart(server);
    dropKeys(node, (key, value) => !(key in fields) && !(key === 'is_enabled' && value === true));
    for (const [key, value] of Object.entries(fields)) {
      // A plain value goes into the scalar that is there, which keeps its comment.
      if (JSON.stringify(node.get(key)) !== JSON.stringify(value))
        node.set(key, key === 'name' ? document.createNode(value) : value);
    }
    noteStoredNames(node, server);
    return node;
  });
  const { source, servers } = tools.inherited;
  const inherited = {
    ...(source && { orchestration: source.name }),
    servers: servers.map((server) => ({ ...visiblePart(server), status: server.status })),
  };
  document.set('agent', agent);
  document.set('mcp_servers', list);
  document.set('inherited', document.createNode(inherited));
  const synced = {
    revision: tools.revision,
    servers: digestsOf(tools.mcp_servers.map(visiblePart)),
    inherited: digest(inherited),
  };
  save(destination, document, synced);
}

/** Records a push. The file is read again, so that an edit made meanwhile stays, as a local change. */
export function writePushed(pushed: AgentFile, revision: string): void {
  try {
    const destination = new Destination(pushed.path);
    const { document, data } = readAgentFile(pushed.path) ?? pushed;
    if (data.agent !== pushed.data.agent) throw new Error(`${pushed.path} now belongs to another agent`);
    if (typeof revision !== 'string') throw new Error('the server gave no revision');
    save(destination, document, { ...data.synced, revision, servers: digestsOf(rowsOf(pushed)) });
  } catch (error) {
    throw new StartupError(`The servers were pushed, but the file does not record it: ${messageOf(error)}`);
  }
}
