import type { components } from '../generated/orchestration/schema.ts';
import { expandReferences } from './rules/references.ts';

type Manifest = components['schemas']['Manifest'];

/**
 * A copy of a manifest with each `${NAME}` in its `env` and header values taken from `env`. It expands once, so a
 * secret's own text stays as it is. It throws if any variable is missing, and names them all.
 */
export function expandManifest(manifest: Manifest, env: Record<string, string | undefined>): Manifest {
  const missing = new Set<string>();
  const servers = manifest.servers.map((server) => {
    if (!server.env || !server.headers) {
      throw new TypeError('The manifest has no values. Pull it with a PAT that is scoped to the agent');
    }
    const expandValue = (value: string): string =>
      expandReferences(value, (name) => {
        if (env[name] === undefined) missing.add(`${name} (for ${server.name})`);
        return env[name] ?? '';
      });
    const expand = (values: Record<string, string>): Record<string, string> =>
      Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expandValue(value)]));
    return { ...server, env: expand(server.env), headers: expand(server.headers) };
  });
  if (missing.size > 0) throw new RangeError(`Missing variables: ${[...missing].join(', ')}`);
  return { ...manifest, servers };
}
