import { invalidField } from '../../../core/basics/errors.ts';
import { type CallerWork, reading, writing } from '../../../core/caller.ts';
import { found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { CollectionRow } from '../tables.ts';
import type { Handler } from '../types.ts';
import { addCollection, changeCollection } from './changes.ts';
import { presentCollection } from './present.ts';
import { findCollection, pageOfCollections, removeCollection } from './store.ts';

async function reach({ db, principal }: CallerWork, key: string): Promise<CollectionRow> {
  return found('Collection', await findCollection(db, principal.ownerId, key));
}

export const listCollections: Handler<'listCollections'> = ({ query }, caller) =>
  reading(caller, async (work) =>
    ok(work, paged(await pageOfCollections(work.db, work.principal.ownerId, query), query, presentCollection)),
  );

export const createCollection: Handler<'createCollection'> = ({ body }, caller) =>
  writing(caller, async (work) =>
    ok(work, { data: presentCollection(await addCollection(work, work.principal.ownerId, body)) }),
  );

export const getCollection: Handler<'getCollection'> = ({ path }, caller) =>
  reading(caller, async (work) => ok(work, { data: presentCollection(await reach(work, path.id)) }));

export const updateCollection: Handler<'updateCollection'> = ({ path, body }, caller) =>
  writing(caller, async (work) =>
    ok(work, { data: presentCollection(await changeCollection(work, await reach(work, path.id), body)) }),
  );

export const deleteCollection: Handler<'deleteCollection'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    const { id, team_id } = await reach(work, path.id);
    if ((await pageOfCollections(work.db, team_id, { limit: 1 })).total === 1) {
      throw invalidField('id', "is the team's last collection", 'last_collection');
    }
    await removeCollection(work.db, id);
    return ok(work, { success: true });
  });
