import { findOwner } from '../../../core/auth/owners.ts';
import { revokeTokens } from '../../../core/auth/tokens.ts';
import { HttpError } from '../../../core/basics/errors.ts';
import { reading, writing } from '../../../core/caller.ts';
import { ok } from '../replies.ts';
import type { Handler } from '../types.ts';

// The reference server has no people: a team's tokens all act as the team.
export const validateToken: Handler<'validateToken'> = (_request, caller) =>
  reading(caller, async (work) => {
    const teamId = work.principal.ownerId;
    const teamName = (await findOwner(work.db, 'team', teamId))?.name;
    const user = { id: teamId, name: `${teamName} API user`, email: 'api@example.com', teamId, teamName };
    return ok(work, { valid: true, user });
  });

export const getTokenAccess: Handler<'getTokenAccess'> = (_request, caller) =>
  reading(caller, async (work) => ok(work, { canWrite: work.principal.scopes.includes('write') }));

export const revokeToken: Handler<'revokeToken'> = (_request, caller) =>
  writing(caller, async (work) => {
    // Another request may have revoked it since this one was admitted.
    if ((await revokeTokens(work, 'id', work.principal.tokenId)) === 0) throw new HttpError(404, 'Token not found');
    return ok(work, { success: true, message: 'The token has been revoked' });
  });
