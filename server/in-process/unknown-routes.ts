import { apis } from '../apis/index.ts';
import { declaredBy } from '../core/api.ts';
import { apiToken } from '../core/auth/bearer.ts';
import { Contract } from '../core/contract.ts';
import { withoutDoubledSlash } from '../core/route-table.ts';
import { specs } from './embedded.js';

function hasApiToken(headers: Headers): boolean {
  const token = apiToken(Object.fromEntries(headers)) ?? '';
  const kinds = Object.values(declaredBy(apis).tokenKinds);
  return kinds.some(({ prefix, hasCommonPrefix }) => !hasCommonPrefix && token.startsWith(prefix));
}

/**
 * Whether a request for a path that no spec has was meant for one of the APIs. An app's own server and other services
 * have a `/v1` too, so on any origin but a vendor's or the sandbox's, it must also carry one of the APIs' tokens.
 */
export function isMeantForApi(target: string, headers: Headers, sandboxUrl: string): boolean {
  const { origin, pathname } = new URL(target);
  const vendors = apis.flatMap(({ name }) => Contract.of(specs, name).spec.servers.map(({ url }) => url));
  if ([sandboxUrl, ...vendors].includes(origin)) return true;
  return apis.some(({ prefix }) => withoutDoubledSlash(pathname).startsWith(`${prefix}/`)) && hasApiToken(headers);
}
