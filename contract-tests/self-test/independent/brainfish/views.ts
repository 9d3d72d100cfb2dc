import type { Collection, Doc, Json, Team } from './model.ts';
import { documentUrl, indexKey, slugOf } from './records.ts';
import { childrenOf } from './tree.ts';

export function documentRow(doc: Doc): Json {
  const { id, urlId, title, createdAt, updatedAt, publishedAt, deletedAt, teamId, collectionId, revision } = doc;
  const boxes = doc.text.match(/^ *[-*] \[[ x]\]/gim) ?? [];
  return {
    id,
    url: documentUrl(doc),
    urlId,
    title,
    index: indexKey(doc.position),
    tasks: { completed: boxes.filter((box) => /x/i.test(box)).length, total: boxes.length },
    createdAt,
    createdBy: doc.authorId,
    updatedAt,
    updatedBy: doc.authorId,
    publishedAt,
    archivedAt: null,
    deletedAt,
    teamId,
    collectionId,
    revision,
    isPublic: doc.siteEnabled,
    hasPendingSuggestion: false,
  };
}

export function documentDetail(doc: Doc): Json {
  const { text, parentDocumentId, template, templateId, fullWidth, siteEnabled } = doc;
  return { ...documentRow(doc), text, parentDocumentId, template, templateId, fullWidth, siteEnabled };
}

/** The move route names people by an object, where the other routes give an id. */
export function movedDocument(team: Team, doc: Doc): Json {
  const person = { id: team.user.id, name: team.user.name };
  return { ...documentDetail(doc), createdBy: person, updatedBy: person };
}

export function collectionView(team: Team, collection: Collection): Json {
  const outline = (parentId: string | null): Json[] =>
    childrenOf(team, parentId)
      .filter((doc) => doc.collectionId === collection.id && doc.publishedAt !== null)
      .map((doc) => ({ id: doc.id, title: doc.title, url: documentUrl(doc), children: outline(doc.id) }));
  const url = `/collection/${slugOf(collection.name)}-${collection.urlId}`;
  return { ...collection, url, documents: outline(null), deletedAt: null };
}
