import { collectionWith } from './collections.ts';
import type { Finder } from './errors.ts';
import { inAnyTeam, invalid, owned, referenced } from './errors.ts';
import { boolean, integer, nullable, oneOf, optional, orElse, parse, parseQuery, text, uuid } from './input.ts';
import { direction, fits, pageReply, paging, slice, sorted } from './listing.ts';
import type { Call, Doc, Reply } from './model.ts';
import { addDocument } from './records.ts';
import { childrenOf, relocate, subtree } from './tree.ts';
import { collectionView, documentDetail, documentRow, movedDocument } from './views.ts';

function liveDocument(id: string): Finder<Doc> {
  return (team) => team.documents.find((doc) => doc.id === id && doc.deletedAt === null);
}

/** Only the end of a slug counts, so links outlive a change of title. */
function addressed(call: Call, withDeleted = false): Doc {
  const urlId = call.id.split('-').at(-1);
  const where =
    (test: (doc: Doc) => boolean): Finder<Doc> =>
    (team) =>
      team.documents.find((doc) => test(doc) && (withDeleted || doc.deletedAt === null));
  const unscoped = call.on('foreign-url-id')
    ? inAnyTeam(
        call,
        where((doc) => doc.urlId === urlId),
      )
    : undefined;
  return (
    unscoped ??
    owned(
      call,
      'document',
      where((doc) => doc.id === call.id.toLowerCase() || doc.urlId === urlId),
    )
  );
}

function parentIn(call: Call, collectionId: string, parentId: string | null): Doc | undefined {
  if (parentId === null) return undefined;
  const parent = referenced(call, 'parentDocumentId', 'document', liveDocument(parentId));
  if (parent.collectionId !== collectionId) throw invalid('parentDocumentId', 'is in another collection');
  return parent;
}

function templateOf(call: Call, id: string | undefined): Doc | undefined {
  if (id === undefined) return undefined;
  const unscoped = call.on('foreign-template') ? inAnyTeam(call, liveDocument(id)) : undefined;
  return unscoped ?? referenced(call, 'templateId', 'template', liveDocument(id));
}

export function listDocuments(call: Call): Reply {
  const input = parseQuery(call.query, {
    ...paging(25),
    direction,
    sort: orElse(oneOf('createdAt', 'updatedAt', 'publishedAt', 'title'), 'updatedAt'),
    collectionId: optional(uuid),
    parentDocumentId: optional((value, field) => (value === 'null' || value === '' ? null : uuid(value, field))),
    template: optional(boolean),
  });
  const matches = call.team.documents.filter(
    (doc) =>
      fits(input.collectionId, doc.collectionId) &&
      fits(input.parentDocumentId, doc.parentDocumentId) &&
      fits(input.template, doc.template),
  );
  const live = matches.filter((doc) => doc.deletedAt === null);
  const column = input.sort === 'publishedAt' && call.on('published-sort-by-creation') ? 'createdAt' : input.sort;
  const rows = slice(
    sorted(call, live, (doc) => doc[column], input.direction),
    input,
  );
  return pageReply(rows.map(documentRow), input, (call.on('total-counts-deleted') ? matches : live).length);
}

export function createDocument(call: Call): Reply {
  const input = parse(call.body, {
    collectionId: uuid,
    title: optional(text()),
    text: optional(text()),
    parentDocumentId: orElse(nullable(uuid), null),
    publish: orElse(boolean, false),
    template: orElse(boolean, false),
    templateId: optional(uuid),
  });
  referenced(call, 'collectionId', 'collection', collectionWith(input.collectionId));
  parentIn(call, input.collectionId, input.parentDocumentId);
  const base = templateOf(call, input.templateId);
  const at = call.now();
  const doc = addDocument(
    call.team,
    {
      collectionId: input.collectionId,
      parentDocumentId: input.parentDocumentId,
      // Clients send the empty default too, and it must not blank the template.
      title: input.title || (base?.title ?? ''),
      text: input.text || (base?.text ?? ''),
      template: input.template,
      templateId: base?.id ?? null,
      publishedAt: input.publish ? at : null,
    },
    at,
  );
  return { json: { data: documentDetail(doc) } };
}

export function getDocument(call: Call): Reply {
  return { json: { data: documentDetail(addressed(call, call.on('trash-readable'))) } };
}

function saveContent(call: Call, doc: Doc, title: string | undefined, content: string | undefined): void {
  doc.title = title ?? doc.title;
  if (content !== undefined && !(content === '' && call.on('empty-text-ignored'))) doc.text = content;
  if (title !== undefined || !call.on('search-stale-text')) doc.indexedText = doc.text;
}

export function updateDocument(call: Call): Reply {
  const doc = addressed(call);
  const input = parse(call.body, {
    title: optional(text()),
    text: optional(text()),
    publish: optional(boolean),
    fullWidth: optional(boolean),
    collectionId: optional(uuid),
    siteEnabled: optional(boolean),
  });
  if (call.on('refused-update-applied')) saveContent(call, doc, input.title, input.text);
  if (input.collectionId !== undefined && input.collectionId !== doc.collectionId) {
    referenced(call, 'collectionId', 'collection', collectionWith(input.collectionId));
    relocate(call, doc, input.collectionId, null);
  }
  saveContent(call, doc, input.title, input.text);
  doc.fullWidth = input.fullWidth ?? doc.fullWidth;
  doc.siteEnabled = input.siteEnabled ?? doc.siteEnabled;
  doc.updatedAt = call.now();
  doc.revision += 1;
  if (input.publish !== undefined) doc.publishedAt = input.publish ? (doc.publishedAt ?? doc.updatedAt) : null;
  return { json: { data: documentDetail(doc) } };
}

export function deleteDocument(call: Call): Reply {
  const { team } = call;
  const { permanent } = parseQuery(call.query, { permanent: orElse(boolean, false) });
  // A permanent delete also reaches a document in the trash.
  const doc = addressed(call, permanent);
  if (call.on('children-promoted')) {
    for (const child of childrenOf(team, doc.id)) child.parentDocumentId = doc.parentDocumentId;
  }
  const doomed = subtree(team, doc);
  const at = call.now();
  for (const each of doomed) each.deletedAt ??= at;
  if (permanent) team.documents = team.documents.filter((each) => !doomed.includes(each));
  return { json: { success: true } };
}

export function moveDocument(call: Call): Reply {
  const { team } = call;
  const doc = addressed(call);
  const input = parse(call.body, {
    collectionId: uuid,
    parentDocumentId: orElse(nullable(uuid), null),
    index: optional(integer(0)),
  });
  referenced(call, 'collectionId', 'collection', collectionWith(input.collectionId));
  const parent = parentIn(call, input.collectionId, input.parentDocumentId);
  const barred = call.on('move-under-descendant') ? [doc] : subtree(team, doc);
  if (parent !== undefined && barred.includes(parent))
    throw invalid('parentDocumentId', 'is the document itself or lies below it');
  const touched = team.collections.filter((each) => each.id === doc.collectionId || each.id === input.collectionId);
  const documents = relocate(call, doc, input.collectionId, input.parentDocumentId, input.index).map((each) =>
    movedDocument(team, each),
  );
  return { json: { data: { documents, collections: touched.map((each) => collectionView(team, each)) } } };
}
