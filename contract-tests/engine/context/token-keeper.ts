import { posix } from 'node:path';
import { securityScheme } from '../../../openapi/lib/operations.ts';
import type { Contract, ContractOperation } from '../checks/contract.ts';
import type { Inputs } from '../checks/inputs.ts';
import { NotTested } from '../http/interruptions.ts';
import { textAt } from '../http/json.ts';
import type { HttpRequest, Reply, Transport } from '../http/messages.ts';

/** The path as the most forgiving router would read it: in any case, with any escapes, slashes and dot segments. */
function plainPath(url: string): string {
  const decoded = (URL.parse(url)?.pathname ?? '').replace(/%([0-7][0-9a-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return posix.normalize(decoded).toLowerCase();
}

/** Every credential in a request that the operation would read, since any of them may take priority. */
function credentialsIn({ headers }: HttpRequest, { spec, security }: ContractOperation): string[] {
  const names = security
    .flatMap((schemes) => Object.keys(schemes))
    .map((scheme) => securityScheme(spec, scheme))
    .map(({ name = 'authorization' }) => name.toLowerCase());
  return Object.entries(headers)
    .filter(([name]) => names.includes(name.toLowerCase()))
    .map(([, value]) => value.replace(/^Bearer /, ''));
}

/**
 * Keeps a run from ending a user's token. Every request of a session passes through here, and one to an
 * `x-ends-token` operation leaves only with a token that the target's sandbox made for this run.
 */
export class TokenKeeper {
  readonly #throwaways = new Set<string>();
  readonly #operations: ContractOperation[];
  readonly #usersOwn: string[];

  constructor(contract: Contract, { tokens, headers }: Inputs) {
    this.#operations = contract.operations.filter((operation) => operation['x-ends-token']);
    this.#usersOwn = Object.values({ ...headers, ...tokens }).flatMap((secret) => secret?.value ?? []);
  }

  guard(transport: Transport): Transport {
    return async (request) => {
      const path = plainPath(request.url);
      for (const operation of this.#operations.filter((one) => path.includes(one.path))) {
        const sent = credentialsIn(request, operation);
        if (sent.length === 0 || !sent.every((token) => this.#throwaways.has(token)))
          throw new NotTested(`${operation.operationId} is only ever sent to a sandbox, with a throwaway token alone`);
      }
      return transport(request);
    };
  }

  /** Takes the token in a sandbox's answer for a throwaway. */
  admit({ status, json }: Reply): string {
    const token = status < 300 && textAt(json, 'token');
    if (!token || this.#usersOwn.includes(token)) throw new NotTested('the sandbox gave no throwaway token');
    this.#throwaways.add(token);
    return token;
  }
}
