import { at } from '../../../engine/http/json.ts';
import { judge } from '../../../engine/model/judging.ts';
import { inPairs } from '../../../engine/model/values.ts';
import { type Context, scenario } from '../builders.ts';
import { createCollection, deleteCollection } from '../model/collections.ts';
import { type ListQuery, listDocuments, pageDocuments } from '../model/document-lists.ts';
import { createDocument, deleteDocument, moveDocument, readBy, updateDocument } from '../model/documents.ts';
import { audit } from '../model/reads.ts';
import { type Document, type Thing, World } from '../model/world.ts';
import { choicesIn } from '../requests.ts';

export interface Tree {
  top: Document;
  middle: Document;
  leaf: Document;
}

export function titled({ session }: Context, letter: string): string {
  return `${session.prefix} ${letter}`;
}

/** Three levels, published, and made in another order than that of their titles. */
export async function createTree(world: World, collection: Thing): Promise<Tree> {
  const level = (letter: string, parent?: Document): Promise<Document> =>
    createDocument(world, collection, {
      title: titled(world.t, letter),
      text: `Words of ${letter}.`,
      publish: true,
      parent,
    });
  const top = await level('m');
  const middle = await level('z', top);
  return { top, middle, leaf: await level('f', middle) };
}

/** Each field changes alone, while the others are not at their defaults, and comes back to an earlier value. */
async function changeEachField(world: World, document: Document, draft: Document): Promise<void> {
  const wasPublic = [at(document.shown, 'isPublic')];
  await updateDocument(world, document, { fullWidth: true, siteEnabled: true });
  wasPublic.push(at(document.shown, 'isPublic'));
  await updateDocument(world, document, { text: 'Second **words**.', by: 'urlId' });
  await updateDocument(world, document, { title: titled(world.t, 'y'), by: 'slug' });
  await readBy(world, document, 'slug');
  await updateDocument(world, document, { text: '', fullWidth: false });
  await updateDocument(world, document, { text: 'Second **words**.', siteEnabled: false });
  // The vendor's documents have no `siteEnabled`, and it does not say what else `isPublic` depends on.
  if (String(wasPublic) === 'false,true')
    judge(
      world.t,
      'brainfish.documents.update',
      'updateDocument (siteEnabled: false): isPublic',
      at(document.shown, 'isPublic') !== true,
      { expected: false, actual: true },
    );

  await updateDocument(world, draft, { text: 'Still a draft.' });
  await updateDocument(world, draft, { publish: true });
  await updateDocument(world, draft, { publish: false });
  await updateDocument(world, draft, { title: titled(world.t, 'c'), publish: true });
}

async function sortAndPage(world: World, collection: Thing): Promise<void> {
  const orders: ListQuery[] = inPairs(choicesIn('listDocuments', 'sort', 'direction'));
  // The two that are left out come with a default in their place.
  for (const order of orders.filter(({ sort, direction }) =>
    direction === 'ASC' ? sort !== 'title' : sort !== 'updatedAt',
  ))
    await listDocuments(world, collection, order.sort === 'title' ? { sort: 'title' } : order);
  await pageDocuments(world, collection, { sort: 'title', direction: 'ASC' }, [
    { offset: 0, limit: 2 },
    { offset: 3, limit: 2 },
  ]);
}

export async function playDocuments(t: Context): Promise<void> {
  const world = new World(t);
  const [home, away] = [await createCollection(world), await createCollection(world)];
  const draft = await createDocument(world, home, { title: titled(t, 'q'), text: 'A *draft*.' });
  const { top, middle, leaf } = await createTree(world, home);
  const template = await createDocument(world, home, {
    title: titled(t, 't'),
    text: 'Fill this in.',
    template: true,
    publish: true,
  });
  const copy = await createDocument(world, home, { title: titled(t, 'k'), from: template, publish: true });
  const blank = await createDocument(world, home, {});
  await audit(world, world.documents);

  await changeEachField(world, middle, draft);
  await listDocuments(world, home);
  await sortAndPage(world, home);
  await listDocuments(world, home, { parent: top });
  for (const isTemplate of [true, false]) await listDocuments(world, home, { template: isTemplate });

  await updateDocument(world, copy, { to: away, text: 'Filled in.' });
  await moveDocument(world, top, away);
  await listDocuments(world, away);
  await moveDocument(world, middle, home, { parent: draft });

  await deleteDocument(world, copy, { by: 'slug' });
  await deleteDocument(world, leaf, { by: 'urlId', permanent: true });
  await readBy(world, leaf, 'urlId');
  await listDocuments(world, away);
  await listDocuments(world, home);
  await audit(world, [blank]);
  await deleteCollection(world, home);
  await audit(world, [draft, middle, template, top, blank]);
}

export const documentPlan = scenario({
  title: 'the life of documents',
  effect: 'write',
  rules: [
    'brainfish.documents.create',
    'brainfish.documents.defaults',
    'brainfish.documents.slug',
    'brainfish.documents.update',
    'brainfish.documents.publish',
    'brainfish.documents.move',
    'brainfish.documents.parent',
    'brainfish.documents.move-route',
    'brainfish.documents.template',
    'brainfish.documents.delete',
    'brainfish.documents.list',
    'brainfish.documents.sort',
    'brainfish.lists.paging',
    'brainfish.lists.agree',
    'brainfish.collections.cascade',
    'brainfish.data.kept',
    'brainfish.responses.echo',
  ],
  play: playDocuments,
});
