import type { HttpError } from '../../../core/basics/errors.ts';
import { refuse } from '../errors.ts';
import type { Composition, Delivery } from './composition.ts';
import type { Definition } from './definition.ts';

/**
 * The refusal for a server whose headers refer to a secret that the proxy may not send. An agent chooses the URL of its own
 * servers, so one of those gets only the secrets that the orchestration sends to that same URL.
 */
export function proxyRefusal(server: Delivery, { inherited, source }: Composition<Definition>): HttpError | undefined {
  if (server.origin === 'orchestration') return undefined;
  const original = inherited.find((entry) => entry.server.name === server.name)?.server;
  const allowed = new Set(original?.headers.flatMap(({ references }) => references));
  const problemWith = (key: string): string | undefined => {
    if (!original?.is_enabled) return 'the server does not override an enabled inherited one';
    if (original.url !== server.url) return "the server's URL is not the inherited one";
    return allowed.has(key) ? undefined : "the inherited server's headers do not name that secret";
  };
  for (const { name, references } of server.headers) {
    for (const key of references) {
      const problem = problemWith(key);
      if (problem) return refuse('reference_not_allowed', `headers.${name} refers to a secret, but ${problem}`);
      if (!source?.secretKeys.includes(key)) {
        return refuse(
          'unknown_secret_reference',
          `headers.${name} refers to a secret that the orchestration does not have`,
        );
      }
    }
  }
  return undefined;
}
