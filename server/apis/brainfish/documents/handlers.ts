import { type CallerWork, reading, writing } from '../../../core/caller.ts';
import { presentCollection } from '../collections/present.ts';
import { findCollection } from '../collections/store.ts';
import { found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { DocumentRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { addDocument, changeDocument, discard, move, restore } from './changes.ts';
import { presentDocument, presenterFor } from './present.ts';
import { checkGrowth } from './rules.ts';
import { findAnyDocument, findDocument, pageOfDocuments } from './store.ts';

async function reach({ db, principal }: CallerWork, key: string, find = findDocument): Promise<DocumentRow> {
  return found('Document', await find(db, principal.ownerId, key));
}

export const listDocuments: Handler<'listDocuments'> = ({ query }, caller) =>
  reading(caller, async (work) => {
    const page = await pageOfDocuments(work.db, work.principal.ownerId, query);
    return ok(work, paged(page, query, await presenterFor(work.db, page.rows)));
  });

export const createDocument: Handler<'createDocument'> = ({ body }, caller) =>
  writing(caller, async (work) =>
    ok(work, await presentDocument(work.db, await addDocument(work, work.principal.ownerId, body))),
  );

export const getDocument: Handler<'getDocument'> = ({ path }, caller) =>
  reading(caller, async (work) => ok(work, await presentDocument(work.db, await reach(work, path.id))));

export const updateDocument: Handler<'updateDocument'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await reach(work, path.id);
    checkGrowth(stored, { title: body.title ?? stored.title, text: body.text ?? stored.text });
    const document = await changeDocument(work, stored, body);
    return ok(work, await presentDocument(work.db, document));
  });

export const deleteDocument: Handler<'deleteDocument'> = ({ path, query: { permanent = false } }, caller) =>
  writing(caller, async (work) => {
    await discard(work, await reach(work, path.id, permanent ? findAnyDocument : findDocument), permanent);
    return ok(work, { success: true });
  });

export const moveDocument: Handler<'moveDocument'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await reach(work, path.id);
    const moved = await move(work, stored, body);
    const collections: Schemas['Collection'][] = [];
    for (const id of new Set([moved.collection_id, stored.collection_id]))
      collections.push(presentCollection(found('Collection', await findCollection(work.db, stored.team_id, id))));
    const present = await presenterFor(work.db, [moved]);
    return ok(work, { data: { documents: [present(moved)], collections } });
  });

export const restoreDocument: Handler<'restoreDocument'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    const document = await restore(work, await reach(work, path.id, findAnyDocument));
    return ok(work, await presentDocument(work.db, document));
  });
