import type { Call, Doc, Team } from './model.ts';

export function childrenOf(team: Team, parentId: string | null): Doc[] {
  return team.documents
    .filter((doc) => doc.parentDocumentId === parentId && doc.deletedAt === null)
    .sort((a, b) => a.position - b.position);
}

/** The document and all below it, deleted ones too. */
export function subtree(team: Team, root: Doc): Doc[] {
  // A set visits what is added while it is walked, and each document only once.
  const found = new Set([root]);
  for (const parent of found) {
    for (const doc of team.documents) if (doc.parentDocumentId === parent.id) found.add(doc);
  }
  return [...found];
}

/** Puts a document in its new place, and returns the live documents that move. */
export function relocate(call: Call, doc: Doc, collectionId: string, parentId: string | null, index = Infinity): Doc[] {
  const moved = call.on('move-leaves-grandchildren')
    ? [doc, ...childrenOf(call.team, doc.id)]
    : subtree(call.team, doc);
  const siblings = childrenOf(call.team, parentId).filter((each) => each !== doc && each.collectionId === collectionId);
  siblings.splice(index, 0, doc);
  for (const [position, each] of siblings.entries()) each.position = position;
  doc.parentDocumentId = parentId;
  const at = call.now();
  for (const each of moved) {
    each.collectionId = collectionId;
    each.updatedAt = at;
  }
  return moved.filter((each) => each.deletedAt === null);
}
