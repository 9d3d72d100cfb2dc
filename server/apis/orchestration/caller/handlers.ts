import { findOwner } from '../../../core/auth/owners.ts';
import { reading } from '../../../core/caller.ts';
import { mayPublish, reachGroup, requireUser } from '../access.ts';
import { notFound } from '../errors.ts';
import type { Handler } from '../types.ts';

export const getCaller: Handler<'getCaller'> = ({ query }, caller) =>
  reading(caller, async ({ db, principal }) => {
    requireUser(principal, 'Group');
    const group = await findOwner(db, 'group', reachGroup(principal, query.group_id));
    if (!group) throw notFound('Group');
    return { status: 200, body: { group_id: group.id, group_name: group.name, can_write: mayPublish(principal) } };
  });
