import { HttpError } from './errors.ts';
import type { Deployment, Group, Principal } from './model.ts';

export function authenticate(deployment: Deployment, authorization = ''): Principal {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  const principal = token === undefined ? undefined : deployment.principals.get(token);
  if (!principal) throw new HttpError(401, 'A valid bearer token is required');
  return principal;
}

/** Absent and forbidden look alike, so that an id cannot be probed. */
export function findManaged<T extends { id: string; group: Group }>(
  candidates: T[],
  id: string,
  principal: Principal,
  label: string,
): T {
  const found = candidates.find((candidate) => candidate.id === id.toLowerCase());
  if (!found || principal.kind === 'resource-pat' || !found.group.members.get(principal.user)?.canManage) {
    throw new HttpError(404, `No such ${label}`);
  }
  return found;
}

export function requirePublishScope(principal: Principal): void {
  if (principal.kind === 'user-pat' && !principal.scopes.includes('publish')) {
    throw new HttpError(403, 'This token lacks the publish scope');
  }
}
