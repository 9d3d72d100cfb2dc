import { byName, type Definition, emptyDefinition } from './definition.ts';

const builtins = { linear: 'brainbase-linear', meeting: 'brainbase_meeting', github: 'brainbase_github' };

export type Connection = keyof typeof builtins;

export interface Source<Server extends Definition> {
  id: string;
  name: string;
  servers: Server[];
  secretKeys: string[];
}

export interface Layers<Server extends Definition> {
  featureEnabled: boolean;
  runtimeKind: string;
  own: Definition[];
  connections: Connection[];
  /** Every orchestration that the agent belongs to. */
  memberships: Source<Server>[];
}

export type InheritanceStatus = 'inherited' | 'overridden' | 'suppressed';

export type Delivery = Definition & { origin: 'builtin' | 'agent' | 'orchestration' };

export interface Composition<Server extends Definition> extends Pick<Layers<Server>, 'own' | 'connections'> {
  /** What the agent receives, by name. */
  delivered: Delivery[];
  source: Source<Server> | undefined;
  ambiguous: boolean;
  degraded: boolean;
  warnings: string[];
  /** The source's servers, whether or not the agent receives them. */
  inherited: { server: Server; status: InheritanceStatus }[];
}

function statusOf(name: string, own: Definition[]): InheritanceStatus {
  const row = own.find((candidate) => candidate.name === name);
  if (!row) return 'inherited';
  return row.is_enabled ? 'overridden' : 'suppressed';
}

/** The keys of the secrets that a server refers to. */
export function secretsOf({ env, headers }: Definition): string[] {
  return [...new Set([...env, ...headers].flatMap(({ references }) => references))];
}

function missingSecrets(server: Definition, secretKeys: string[]): string[] {
  const known = new Set(secretKeys);
  return secretsOf(server).filter((key) => !known.has(key));
}

/** Merges the inherited, built-in and own servers. Of two servers with one name, the later in `lowestFirst` wins. */
function layer(inherited: Definition[], { own, connections }: Layers<Definition>): Delivery[] {
  const from = (origin: Delivery['origin'], servers: Definition[]): Delivery[] =>
    servers.map((server) => ({ ...server, origin }));
  const served = connections.map((connection) => emptyDefinition(builtins[connection]));
  const lowestFirst = [
    ...from('orchestration', inherited),
    ...from('builtin', served),
    ...from(
      'agent',
      own.filter(({ is_enabled }) => is_enabled),
    ),
    ...from(
      'builtin',
      served.filter(({ name }) => name === builtins.linear),
    ),
  ];
  return [...new Map(lowestFirst.map((server) => [server.name, server])).values()].sort(byName);
}

/** Works out what an agent inherits and what it finally receives. The manifest and the inherited read both use it. */
export function compose<Server extends Definition>(layers: Layers<Server>): Composition<Server> {
  const memberships = layers.featureEnabled ? layers.memberships : [];
  const ambiguous = memberships.length > 1;
  const source = ambiguous ? undefined : memberships[0];
  const isLegacy = source !== undefined && layers.runtimeKind === 'kafka';
  const inherited = (isLegacy ? [] : (source?.servers ?? [])).map((server) => ({
    server,
    status: statusOf(server.name, layers.own),
  }));
  const offered = inherited
    .filter(({ server, status }) => status === 'inherited' && server.is_enabled)
    .map(({ server }) => ({ server, missing: missingSecrets(server, source?.secretKeys ?? []) }));
  const broken = offered.filter(({ missing }) => missing.length > 0);
  const intact = offered.filter(({ missing }) => missing.length === 0).map(({ server }) => server);

  const warnings = broken.map(
    ({ server: { name }, missing }) =>
      `Server ${name} is not delivered because the orchestration has no secret ${missing.join(', ')}.`,
  );
  if (ambiguous) warnings.push('The agent belongs to more than one orchestration, so it inherits from none.');
  if (isLegacy) warnings.push('The legacy kafka runtime does not receive orchestration MCP servers.');
  const { own, connections } = layers;
  return {
    own,
    connections,
    source,
    ambiguous,
    degraded: broken.length > 0,
    warnings,
    inherited,
    delivered: layer(intact, layers),
  };
}
