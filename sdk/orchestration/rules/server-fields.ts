import { parseUrl } from '../../core/url.ts';
import { mcpServerEnv, mcpServerHeaders } from '../../generated/orchestration/limits.ts';

// The rules for an MCP server's fields that the SDK, the server and the Tools pages share.

export const valueGroups = ['env', 'headers'] as const;
export type ValueGroup = (typeof valueGroups)[number];

/** The reference server's limit. The vendor states none. */
export const mostServers = 200;

export const groupLimits = { env: mcpServerEnv, headers: mcpServerHeaders };

export function isValidKey(group: ValueGroup, key: string): boolean {
  return groupLimits[group].propertyNames.pattern.test(key);
}

export function isReservedName(name: string): boolean {
  return /^brainbase[-_]/i.test(name);
}

/** Why no deployment would take this URL, whatever its host. It judges the text as typed, which a URL parser would tidy. */
export function urlProblem(url: string): string | undefined {
  if (/[\s\p{Cc}\\]/u.test(url)) return 'must not hold spaces, control characters or backslashes';
  const [, authority, path = ''] = /^https:\/\/([^/?#]*)([^?#]*)/i.exec(url) ?? [];
  if (authority === undefined) return 'must use https';
  if (authority === '') return 'must name a host';
  if (authority.includes('@')) return 'must not hold userinfo';
  if (url.includes('#')) return 'must not have a fragment';
  if (/\/(\.|%2e){1,2}(\/|$)/i.test(path)) return 'must not have dot segments';
  return parseUrl(url) ? undefined : 'is not a valid URL';
}
