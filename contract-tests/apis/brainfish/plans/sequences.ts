import fc from 'fast-check';
import { sometimes, withoutUndefined } from '../../../engine/fuzz/values.ts';
import type { Context } from '../builders.ts';
import { newFile } from '../fixtures/catalogs.ts';
import { rareWord } from '../fixtures/words.ts';
import { openCatalog, syncCatalog } from '../model/catalogs.ts';
import { createCollection, deleteCollection, updateCollection } from '../model/collections.ts';
import { listDocuments } from '../model/document-lists.ts';
import { createDocument, deleteDocument, descendantsOf, moveDocument, updateDocument } from '../model/documents.ts';
import { audit, readBack } from '../model/reads.ts';
import { search } from '../model/search.ts';
import { type Document, type Thing, World } from '../model/world.ts';

// Few things and few values, so that steps meet each other's work. A step names a thing by its place among the live ones.

const place = fc.nat(3);
const flag = sometimes(fc.boolean());
const word = fc.nat(2);
const by = sometimes(fc.constantFrom('urlId' as const, 'slug' as const), 3);

function stepOf<Call extends string, Fields>(
  call: Call,
  fields: { [Name in keyof Fields]: fc.Arbitrary<Fields[Name]> },
): fc.Arbitrary<Fields & { call: Call }> {
  return fc.record<Fields>(fields).map((values) => withoutUndefined({ call, ...values }));
}

const update = stepOf('updateDocument', {
  place,
  by,
  word: sometimes(word),
  isRenamed: flag,
  publish: flag,
  fullWidth: flag,
  siteEnabled: flag,
  to: sometimes(place, 5),
});
const create = stepOf('createDocument', { place, word, publish: flag, parent: sometimes(place) });
const step = fc.oneof(
  create,
  create,
  update,
  update,
  update,
  stepOf('moveDocument', { place, to: place, parent: sometimes(place) }),
  stepOf('deleteDocument', { place, by, permanent: flag }),
  stepOf('updateCollection', {
    place,
    sharing: flag,
    permission: sometimes(fc.constantFrom('read' as const, 'read_write' as const)),
    description: sometimes(fc.constantFrom('', 'One.', '🐟')),
  }),
  stepOf('listDocuments', {
    place,
    sort: fc.constantFrom('title' as const, 'createdAt' as const, 'publishedAt' as const),
    direction: fc.constantFrom('ASC' as const, 'DESC' as const),
    parent: sometimes(place),
  }),
  stepOf('searchDocuments', { word, within: sometimes(place), limit: sometimes(fc.constantFrom(1, 25)) }),
  stepOf('syncCatalogContent', {
    files: fc.uniqueArray(fc.record({ url: fc.nat(3), word }), { minLength: 1, selector: ({ url }) => url }),
  }),
  stepOf('deleteCollection', { place }),
);

type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

export function sequences(): fc.Arbitrary<Step[]> {
  // With `minLength: 1`, fast-check would never shrink the last step away.
  return fc.array(fc.noBias(step), { maxLength: 20, size: 'max' }).filter((steps) => steps.length > 0);
}

function pick<Item>(items: Item[], index: number | undefined): Item | undefined {
  return index === undefined ? undefined : items[index % items.length];
}

/** A step does nothing where the texts leave its outcome open, as they do for a published child of a draft. */
async function take(world: World, words: string[], taken: Step): Promise<unknown> {
  const { t } = world;
  const collections = world.collections.filter(({ state }) => state === 'live');
  const documents = world.documents.filter(({ state, facts }) => state === 'live' && facts.get('collectionId'));
  const textWith = (index: number | undefined): string | undefined =>
    index === undefined ? undefined : `About the ${words[index]}.`;
  const parentIn = (collection: Thing, index: number | undefined): Document | undefined =>
    pick(
      documents.filter(({ facts }) => facts.get('collectionId') === collection.id && facts.get('isPublished')),
      index,
    );
  if (taken.call === 'searchDocuments')
    return search(world, words[taken.word] ?? '', { within: pick(collections, taken.within), limit: taken.limit });
  if (taken.call === 'syncCatalogContent') {
    const files = taken.files.map(({ url, word: index }) => ({ ...newFile(words[index]), url: `${words[0]}/${url}` }));
    return syncCatalog(world, world.catalogs[0] ?? (await openCatalog(world, 'external')), 'generated files', files);
  }
  const [collection, document] = [pick(collections, taken.place), pick(documents, taken.place)];
  if (!collection || !document) return undefined;
  const family = [document, ...descendantsOf(world, document)];
  switch (taken.call) {
    case 'createDocument': {
      const fields = {
        title: t.name(),
        text: textWith(taken.word),
        publish: taken.publish,
        parent: parentIn(collection, taken.parent),
      };
      return readBack(world, await createDocument(world, collection, fields));
    }
    case 'updateDocument': {
      const { by: spelling, fullWidth, siteEnabled } = taken;
      const publish = family.length > 1 || document.parent ? undefined : taken.publish;
      const title = taken.isRenamed ? t.name() : undefined;
      const changes = withoutUndefined({
        title,
        text: textWith(taken.word),
        publish,
        fullWidth,
        siteEnabled,
        to: pick(collections, taken.to),
      });
      return Object.keys(changes).length > 0 && updateDocument(world, document, { ...changes, by: spelling });
    }
    case 'moveDocument': {
      const to = pick(collections, taken.to) ?? collection;
      const parent = parentIn(to, taken.parent);
      return (!parent || !family.includes(parent)) && moveDocument(world, document, to, { parent });
    }
    case 'deleteDocument':
      return deleteDocument(world, document, { by: taken.by, permanent: taken.permanent });
    case 'updateCollection':
      return updateCollection(world, collection, {
        name: t.name(),
        sharing: taken.sharing,
        permission: taken.permission,
        description: taken.description,
      });
    case 'listDocuments':
      return listDocuments(world, collection, {
        sort: taken.sort,
        direction: taken.direction,
        parent: parentIn(collection, taken.parent),
      });
    case 'deleteCollection':
      return collections.length > 1 && deleteCollection(world, collection);
  }
}

/** Each sequence starts with two collections that have something to lose, and ends by reading everything back. */
export async function playSequence(t: Context, steps: Step[]): Promise<void> {
  const world = new World(t);
  const words = [rareWord(), rareWord(), rareWord()];
  for (const text of words.slice(0, 2)) {
    const collection = await createCollection(world, { description: 'Kept.' });
    await createDocument(world, collection, { title: t.name(), text: `About the ${text}.`, publish: true });
  }
  await audit(world);
  const entries = t.ledger.mark();
  for (const taken of steps) {
    await take(world, words, taken);
    if (entries.disagreements().some(({ rule }) => t.session.isDecisive(rule))) return;
  }
  await audit(world);
  for (const collection of world.collections.filter(({ state }) => state === 'live'))
    await listDocuments(world, collection);
  for (const text of words) await search(world, text, { limit: 25 });
}
