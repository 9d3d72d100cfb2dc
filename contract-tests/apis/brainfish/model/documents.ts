import { at, listAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess } from '../../../engine/http/messages.ts';
import { check, judge, settled } from '../../../engine/model/judging.ts';
import type { ArgumentsOf } from '../builders.ts';
import type { RuleId } from '../rules.ts';
import { judgeUpdatedAt, noteAddress, readBack } from './reads.ts';
import { Document, requireOwn, type Step, stepName, type Thing, type World } from './world.ts';

// A plan's step does nothing to a document that an earlier step has, or may have, taken away.

export type Spelling = 'id' | 'urlId' | 'slug';

export interface NewDocument extends Pick<ArgumentsOf<'createDocument'>, 'title' | 'text' | 'publish' | 'template'> {
  parent?: Document | undefined;
  from?: Document | undefined;
}

export interface Changes extends Omit<ArgumentsOf<'updateDocument'>, 'id' | 'collectionId'> {
  to?: Thing | undefined;
  by?: Spelling | undefined;
}

export function descendantsOf(world: World, document: Document): Document[] {
  const children = world.documents.filter(({ parent, state }) => parent === document && state !== 'gone');
  return children.flatMap((child) => [child, ...descendantsOf(world, child)]);
}

function promise({ facts }: Document, { step }: Step, byRule: Partial<Record<RuleId, Values>>): void {
  for (const [rule, fields] of Object.entries(byRule)) facts.promise(fields, { rule, step });
}

/** A collection that is off the site may take the documents that come into it off the site too. */
function enter(world: World, document: Document, collection: Thing): void {
  if (collection.facts.get('siteEnabled') === true) return;
  for (const { facts } of [document, ...descendantsOf(world, document)])
    if (facts.get('siteEnabled')) facts.leaveOpen('siteEnabled');
}

function named(operationId: string, fields: Values, by: Spelling): string {
  return `${stepName(operationId, fields)}${by === 'id' ? '' : ` by ${by}`}`;
}

/** If the create fails, the plan cannot go on. `rule` takes the place of the rule about a new document's title and text. */
export async function createDocument(
  world: World,
  collection: Thing,
  { parent, from, ...fields }: NewDocument,
  rule: RuleId = 'brainfish.documents.create',
): Promise<Document> {
  const { t, caller } = world;
  const { title, text, publish, template } = fields;
  const sent = { ...fields, parentDocumentId: parent?.id, templateId: from?.id };
  const origin = world.begin(undefined, rule, stepName('createDocument', sent));
  const reply = await check(t, 'brainfish.documents.create', origin.step, () =>
    t.accepted('createDocument', { collectionId: collection.id, ...sent }, caller),
  );
  const made = at(reply?.json, 'data');
  t.requires(made !== undefined, 'its set-up failed: createDocument gave no document');
  judge(t, 'brainfish.documents.create', 'createDocument: the status', reply?.status === 200, {
    expected: 200,
    actual: reply?.status,
  });
  const document = new Document(String(at(made, 'id')));
  document.parent = parent;
  noteAddress(document, made);
  const url = String(at(made, 'url'));
  judge(t, 'brainfish.documents.slug', 'createDocument: url', url.startsWith('/doc/') && url.endsWith(document.urlId), {
    expected: '/doc/<title-slug>-<urlId>',
    actual: url,
  });
  const defaults = {
    ...(!from && { title: '', text: '' }),
    isPublished: false,
    template: false,
    parentDocumentId: null,
  };
  promise(document, origin, {
    'brainfish.documents.defaults': defaults,
    'brainfish.documents.template': { template, text: from?.facts.get('text') },
    'brainfish.documents.parent': { parentDocumentId: parent?.id },
    'brainfish.documents.publish': { isPublished: publish },
  });
  promise(document, origin, { [rule]: { id: document.id, collectionId: collection.id, title, text } });
  world.judgeView('the response', rule, origin.step, document, made);
  const isBlank = title === undefined && !at(made, 'title');
  // No plan writes to a document that has no title.
  requireOwn(
    t,
    'createDocument',
    isBlank || String(at(made, 'title')).includes(t.session.prefix) || at(made, 'collectionId') === collection.id,
  );
  world.documents.push(document);
  return document;
}

export async function updateDocument(
  world: World,
  document: Document,
  { to, by = 'id', ...fields }: Changes,
  rule: RuleId = 'brainfish.documents.update',
): Promise<void> {
  if (document.state !== 'live') return;
  const { t, caller } = world;
  const { publish, ...plain } = fields;
  const sent = { ...fields, collectionId: to?.id };
  const origin = world.begin(document, rule, named('updateDocument', sent, by));
  await check(t, by === 'id' ? 'brainfish.documents.update' : 'brainfish.documents.slug', origin.step, async () => {
    const body = await t.ok('updateDocument', { id: document[by], ...sent }, caller);
    const isEdited = (['title', 'text'] as const).some(
      (name) => (fields[name] ?? document.facts.get(name)) !== document.facts.get(name),
    );
    if (isEdited) judgeUpdatedAt(world, origin, document, body);
    const [before, after] = [at(document.shown, 'revision'), body.data.revision];
    if (isEdited && fields.text !== undefined && typeof before === 'number' && after !== undefined)
      judge(t, 'brainfish.documents.update', `${origin.step}: revision`, after > before, {
        expected: `more than ${before}`,
        actual: after,
        cause: 'revision stays',
      });
    promise(document, origin, {
      [rule]: plain,
      'brainfish.documents.publish': { isPublished: publish },
      'brainfish.documents.move': { collectionId: to?.id },
    });
    if (to) {
      enter(world, document, to);
      // The guide says nothing of the parent or the children of a document that an update moves.
      if (document.parent) document.facts.leaveOpen('parentDocumentId');
      for (const { facts } of descendantsOf(world, document)) facts.leaveOpen('collectionId', 'parentDocumentId');
    }
    world.judgeView('the response', rule, origin.step, document, body.data);
    noteAddress(document, body.data);
  });
  await readBack(world, document);
}

export async function moveDocument(
  world: World,
  document: Document,
  to: Thing,
  { parent, index }: { parent?: Document | null | undefined; index?: number | undefined } = {},
): Promise<void> {
  if (document.state !== 'live') return;
  const { t, caller } = world;
  const rule = 'brainfish.documents.move-route';
  const sent = { collectionId: to.id, parentDocumentId: parent ? parent.id : parent, index };
  const descendants = descendantsOf(world, document).filter(({ state }) => state === 'live');
  const step = stepName('moveDocument', sent);
  const moved = await check(t, rule, step, async () => {
    const { json } = await t.accepted('moveDocument', { id: document.id, ...sent }, caller);
    const origin = world.begin(document, rule, step);
    enter(world, document, to);
    const staysInPlace = parent === undefined && document.facts.get('collectionId') === to.id;
    if (staysInPlace) document.facts.leaveOpen('parentDocumentId');
    else {
      document.facts.promise({ parentDocumentId: parent?.id ?? null }, origin);
      document.parent = parent ?? undefined;
    }
    document.facts.promise({ collectionId: to.id }, origin);
    for (const { facts, parent: above } of descendantsOf(world, document)) {
      const isTied = facts.get('parentDocumentId') !== undefined && above?.facts.get('collectionId') === to.id;
      if (isTied) facts.promise({ collectionId: to.id }, { rule, step: `${step}, a descendant` });
      else facts.leaveOpen('collectionId');
    }
    const shown = listAt(json, 'data', 'documents').find((one) => at(one, 'id') === document.id);
    if (shown) world.judgeView("a move's response", rule, step, document, shown);
    return [document, ...descendants];
  });
  for (const one of moved ?? []) await readBack(world, one);
}

export async function deleteDocument(
  world: World,
  document: Document,
  { by = 'id', permanent }: { by?: Spelling | undefined; permanent?: boolean | undefined } = {},
): Promise<void> {
  if (document.state !== 'live' && document.state !== 'trashed') return;
  const { t, caller } = world;
  const step = `${named('deleteDocument', { permanent }, by)}${document.state === 'trashed' ? ', a second time' : ''}`;
  const origin = world.begin(document, 'brainfish.documents.delete', step);
  await check(t, by === 'id' ? origin.rule : 'brainfish.documents.slug', step, async () => {
    const reply = await t.send({ operationId: 'deleteDocument', args: { id: document[by], permanent }, ...caller });
    // What is in the trash may be out of reach.
    if (reply.status === 404 && document.state === 'trashed' && !world.reachesTrash) return;
    t.answered('deleteDocument', reply, isSuccess(reply), 'a success');
    t.has('the answer', reply.json, { success: true });
    world.reachesTrash ||= document.state === 'trashed';
    Object.assign(document, { state: permanent ? 'gone' : 'trashed', endedBy: origin });
    // The guide says nothing of the children.
    for (const descendant of descendantsOf(world, document)) descendant.state = 'open';
  });
  await readBack(world, document);
}

/** Reads a document by another spelling of its id, which must give what its UUID does. */
export async function readBy(world: World, document: Document, by: Spelling): Promise<void> {
  const { t, caller } = world;
  const [rule, id] = ['brainfish.documents.slug', document[by]] as const;
  const step = `getDocument by ${by}, after ${world.lastStep}`;
  await settled(t, () =>
    check(t, document.endedBy?.rule ?? rule, step, async () => {
      if (document.state === 'gone') await t.refused('not_found', 'getDocument', { id }, caller);
      else world.judgeView('a read', rule, step, document, (await t.ok('getDocument', { id }, caller)).data);
    }),
  );
}
