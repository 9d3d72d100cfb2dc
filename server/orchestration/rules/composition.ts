import type { Definition } from './definition.ts';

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
  /** Every orchestration that the agent belongs to. */
  memberships: Source<Server>[];
}

export type InheritanceStatus = 'inherited' | 'overridden' | 'suppressed';

export interface Composition<Server extends Definition> {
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

function missingSecrets({ env, headers }: Definition, secretKeys: string[]): string[] {
  const referenced = new Set([...env, ...headers].flatMap(({ references }) => references));
  return [...referenced].filter((key) => !secretKeys.includes(key));
}

/** Works out what an agent inherits. */
export function compose<Server extends Definition>(layers: Layers<Server>): Composition<Server> {
  const memberships = layers.featureEnabled ? layers.memberships : [];
  const ambiguous = memberships.length > 1;
  const source = ambiguous ? undefined : memberships[0];
  const isLegacy = source !== undefined && layers.runtimeKind === 'kafka';
  const inherited = (isLegacy ? [] : (source?.servers ?? [])).map((server) => ({
    server,
    status: statusOf(server.name, layers.own),
  }));
  const broken = inherited
    .filter(({ server, status }) => status === 'inherited' && server.is_enabled)
    .map(({ server }) => ({ name: server.name, missing: missingSecrets(server, source?.secretKeys ?? []) }))
    .filter(({ missing }) => missing.length > 0);

  const warnings = broken.map(
    ({ name, missing }) =>
      `Server ${name} is not delivered because the orchestration has no secret ${missing.join(', ')}.`,
  );
  if (ambiguous) warnings.push('The agent belongs to more than one orchestration, so it inherits from none.');
  if (isLegacy) warnings.push('The legacy kafka runtime does not receive orchestration MCP servers.');
  return { source, ambiguous, degraded: broken.length > 0, warnings, inherited };
}
